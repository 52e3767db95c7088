# The registry and dat.conf. All but REG-08 and REG-09 bind libdat2, not the provider.
format: 1
api: dat

rules:
  REG-01:
    text: Listing gives the name, API version and thread safety of each entry, and changes nothing.
    strength: must
    source: dat_registry_list_providers(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  REG-02:
    text: >-
      A list that is null or too small is refused with DAT_INVALID_PARAMETER, and the count is then
      the registry's size.
    strength: must
    source: dat_registry_list_providers(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: >-
      Debian's libdat2 fills a short list and reports success. No provider can mend that, so the
      short list is only recorded.

  REG-03:
    text: Listing returns DAT_INTERNAL_ERROR if the static registry is missing.
    strength: must
    source: dat_registry_list_providers(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    untestable: >-
      It binds libdat2, which no provider can mend, so a verdict would blame the wrong party.
      Debian's reports success; dat-registry/library-departures records that.

  REG-04:
    text: >-
      An open needs an entry of the same name, major version and thread safety; a higher minor
      version will do.
    strength: should
    source: dat_registry_list_providers(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  REG-05:
    text: Opening a name that nobody has registered returns DAT_PROVIDER_NOT_FOUND.
    strength: must
    source: dat_ia_open(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  REG-06:
    text: Registering an IA name for the second time returns DAT_PROVIDER_ALREADY_REGISTERED.
    strength: must
    source: dat_registry_add_provider(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  REG-07:
    text: >-
      Removing a provider that is in use returns DAT_PROVIDER_IN_USE, and removing an unknown one
      DAT_INVALID_PARAMETER.
    strength: must
    source: dat_registry_remove_provider(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"
    note: >-
      Debian's libdat2 returns DAT_PROVIDER_NOT_FOUND for an unknown one. No provider can mend that,
      so it is only recorded.

  REG-08:
    text: >-
      Before its first open, a provider registers under the name that it was given, with the version
      and thread safety that it has.
    strength: must
    source: dat_provider_init(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The last two follow from dat_registry_add_provider(3DAT), DESCRIPTION.

  REG-09:
    text: >-
      dat_provider_fini unregisters the provider, or else the registry can. It runs at most once for
      each init.
    strength: may
    source: dat_provider_fini(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  REG-10:
    text: >-
      An entry is one line of IA name, API version, thread safety, default, library, provider
      version, instance data and platform data.
    strength: must
    source: dat.conf(5)
    heading: Registry File Format
    note: The page says seven fields and lists these eight. Only lines of eight are judged.

  REG-11:
    text: A number sign starts a comment, which runs to the end of the line.
    strength: must
    source: dat.conf(5)
    heading: Registry File Format

  REG-12:
    text: >-
      The API version is u or k, then the major and minor numbers in decimal, with a dot between.
    strength: must
    source: dat.conf(5)
    heading: Registry File Format

  REG-13:
    text: >-
      Blank lines are passed over. A field in double quotes can hold spaces, and escaped backslashes
      and quotes.
    strength: must
    source: dat.conf(5)
    heading: Registry File Format

  REG-14:
    text: Where the registry lies, how another is chosen, and what becomes of a malformed line.
    strength: undefined
    source: dat.conf(5)
    heading: DESCRIPTION
