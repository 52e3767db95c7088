#include "runner/execute/station.h"

#include <stdlib.h>
#include <string.h>

#include "runner/execute/description.h"
#include "runner/protocol.h"
#include "util/clock.h"

/* Starting ssh or a batch job, and loading a library, take far longer than a step does. */
static double start_deadline(double timeout)
{
    return monotonic_now() + 20 + 4 * timeout;
}

static void fail(json_t *description, const char *problem, json_t *error)
{
    json_object_set_new(description, "error", error);
    set_text(description, "problem", problem);
}

static json_t *describe_ending(const json_t *ended)
{
    if (*text_at(ended, "error"))
        return json_text(text_at(ended, "error"));
    const char *signal = text_at(ended, "signal");
    char *what =
        format_text("it %s%s while it was being opened%s%s", *signal ? "died of " : "exited",
                    signal, *text_at(ended, "stderr") ? ": " : "", text_at(ended, "stderr"));
    json_t *text = json_text(what);
    free(what);
    return text;
}

/* The reply if it is a success; else NULL, with the failure in the description. */
static const json_t *await_success(struct mailbox *mailbox, double timeout, json_t *description,
                                   const char *if_lost)
{
    double deadline = start_deadline(timeout);
    for (const json_t *message; (message = mailbox_take(mailbox, deadline));) {
        const json_t *reply = json_object_get(message, "reply");
        const json_t *ended = json_object_get(message, "ended");
        if (reply && same(text_at(reply, "status"), "success"))
            return reply;
        if (reply) {
            bool differs = number_at(message, "party") == 0 &&
                           number_at(reply, "protocol") != PROTOCOL_VERSION;
            const char *why = text_at(reply, *text_at(reply, "native") ? "native" : "status");
            fail(description, differs ? "version" : "no-device", json_text(why));
            return NULL;
        }
        if (ended) {
            const char *why = text_at(ended, "error");
            bool absent = strstr(why, "not found") || strstr(why, "No such file");
            fail(description,
                 !flag_at(ended, "lost") ? "no-device"
                 : absent                ? "no-agent"
                                         : if_lost,
                 describe_ending(ended));
            return NULL;
        }
    }
    fail(description, if_lost,
         json_text(interrupted ? "interrupted" : "it gave no answer in time"));
    return NULL;
}

static json_t *options_of(const struct impl *impl, bool for_agent)
{
    json_t *options = json_object();
    for (size_t i = 0; i < impl->options.count; i++) {
        const struct impl_option *option = impl->options.items[i];
        if (!for_agent || !option_is_the_runners(option->key))
            set_text(options, option->key, option->value);
    }
    return options;
}

json_t *impl_for_agent(const struct impl *impl)
{
    return json_pack("{s:o,s:o,s:o}", "api", json_text(impl->api), "name", json_text(impl->name),
                     "options", options_of(impl, true));
}

static bool greet(struct link *link, const struct impl *impl, double timeout, json_t *description)
{
    struct mailbox mailbox;
    mailbox_open(&mailbox);
    link_attach_agent(link, &mailbox);
    json_t *hello = new_request("hello");
    set_number(hello, "protocol", PROTOCOL_VERSION);
    json_object_set_new(hello, "impl", impl_for_agent(impl));
    link_send(link, 0, hello);

    const json_t *reply = await_success(&mailbox, timeout, description,
                                        impl_option(impl, "via") ? "unreachable" : "no-device");
    if (reply) {
        /* An agent with a profile of its own says what it really uses. */
        const char *key;
        json_t *value;
        json_object_foreach (json_object_get(reply, "options"), key, value) {
            char *name = printable(key, strlen(key));
            if (!option_is_the_runners(name))
                set_text(json_object_get(description, "options"), name, text_of(value));
            free(name);
        }
        set_text(description, "agent_version", text_at(reply, "version"));
        if (flag_at(reply, "channels"))
            link_use_channels(link);
    }
    link_detach(link, 0);
    mailbox_close(&mailbox);
    return reply != NULL;
}

/* Asks a party that is thrown away, since opening a device would spoil the agent for forking. */
static json_t *ask_once(struct link *link, json_t *request, double timeout, json_t *description)
{
    struct mailbox mailbox;
    mailbox_open(&mailbox);
    int64_t id = link_attach(link, &mailbox);
    link_send(link, id, new_request("start"));
    link_send(link, id, request);
    json_t *reply = json_deep_copy(await_success(&mailbox, timeout, description, "unreachable"));
    link_send(link, id, new_request(reply ? "close" : "kill"));
    link_detach(link, id);
    mailbox_close(&mailbox);
    return reply;
}

void station_open(struct station *station, const struct impl *impl, double timeout, bool digests)
{
    json_t *description = json_object();
    set_text(description, "spec", impl->spec);
    set_text(description, "api", impl->api);
    json_object_set_new(description, "options", options_of(impl, false));
    *station = (struct station){{impl, description}, link_open(impl)};
    if (!greet(station->link, impl, timeout, description))
        return;
    json_t *request = new_request("describe");
    json_object_set_new(request, "digests", json_boolean(digests));
    json_t *reply = ask_once(station->link, request, timeout, description);
    char *flaw = reply ? take_description(description, reply) : NULL;
    if (flaw) {
        char *why = format_text("the agent's description is malformed: %s", flaw);
        fail(description, "malformed", json_text(why));
        free(why);
    } else if (reply && digests) {
        identify_build(description);
    }
    free(flaw);
    json_decref(reply);
}

const char *station_error(const struct station *station)
{
    return json_string_value(json_object_get(station->side.description, "error"));
}

void station_close(struct station *station)
{
    link_close(station->link);
    json_decref(station->side.description);
}

char *discover_impls(const char *api, double timeout, json_t *found)
{
    const struct impl any = {.api = api, .name = ""};
    json_t *outcome = json_object();
    struct link *link = link_open(&any);
    json_t *reply = greet(link, &any, timeout, outcome)
                        ? ask_once(link, new_request("discover"), timeout, outcome)
                        : NULL;
    link_close(link);
    json_array_extend(found, json_object_get(reply, "found"));
    char *why = reply ? NULL : copy_text(text_at(outcome, "error"));
    json_decref(reply);
    json_decref(outcome);
    return why;
}
