// The list of results, by case. Its filters are the query of the address: #results?impl=ref&q=key

const CASES_PER_PAGE = 300;
const RESULTS_PER_PAGE = 50;
const RESULTS_UNFOLDED = 150;
// What names a single result.
const RESULT_KEYS = ["case", "variant", "impl", "peer", "repeat"];
const SELECTS = ["impl", "peer", "area"];
// The filters that have no control of their own, and how their chips read.
const CHIPS = {
  of: "counted for", side: "either side is", rule: "cites", broken: "breaks", case: "case",
  reason: "reason", blamed: "side blamed",
};

const anyOf = (...tests) => (row) => tests.some((test) => test(row));

function equalTo(store, field, wanted) {
  return store.where(field, (value) => String(value) === wanted);
}

function mentioning(store, word) {
  const has = (text) => String(text).toLowerCase().includes(word);
  return anyOf(
    store.where("case", (id) => has(id) || has(store.cases.get(id)?.title ?? "")),
    ...["variant", "message", "rules", "violated", "impl", "peer"].map(
      (field) => store.where(field, has)));
}

/** A skipped result judged nothing, so there the rules of its case stand in. */
function citing(store, rule) {
  const skipped = equalTo(store, "verdict", "skip");
  const could = store.where("case", (id) => store.cases.get(id)?.rules?.includes(rule));
  return anyOf(store.where("rules", (rules) => rules.includes(rule)),
    store.where("violated", (rules) => rules.includes(rule)), (row) => skipped(row) && could(row));
}

function filterTests(store, key, wanted) {
  switch (key) {
    case "impl": case "peer": case "area": case "case": case "reason":
      return [equalTo(store, key, wanted)];
    case "of":
      return [equalTo(store, "owner", wanted)];
    case "blamed":
      return [store.where("owner", (owner) => owner === null)];
    case "side":
      return [anyOf(equalTo(store, "impl", wanted), equalTo(store, "peer", wanted))];
    case "rule":
      return [citing(store, wanted)];
    case "broken":
      return [store.where("violated", (rules) => rules.includes(wanted))];
    case "q":
      return wanted.toLowerCase().split(/\s+/).map((word) => mentioning(store, word));
    default:
      return [];
  }
}

function pairName(store, row) {
  const [impl, peer] = [store.get("impl", row), store.get("peer", row)];
  return impl === peer ? impl : `${impl} with ${peer}`;
}

function resultRow(store, row) {
  const href = address("result",
    Object.fromEntries(RESULT_KEYS.map((key) => [key, store.get(key, row)])));
  const repeat = store.values("repeat").length > 1 ? ` #${store.get("repeat", row)}` : "";
  return tag("tr", {},
    tag("td", {}, store.marked(store.get("verdict", row))),
    tag("td.variant", {}, tag("a", {href}, store.get("variant", row) || "(no variants)", repeat)),
    tag("td.pair", {}, pairName(store, row)),
    tag("td.message", {}, store.get("message", row)));
}

/** A case's line, whose results are rendered when it is first unfolded. */
function caseEntry(store, {id, verdicts}, open) {
  const entry = tag("details", {}, tag("summary", {},
    tag("span.id", {}, id), tag("span.title", {}, store.cases.get(id)?.title),
    tag("span.verdicts", {}, verdicts.map(
      ([verdict, rows]) => store.marked(verdict, `${number(rows.length)} ${verdict}`)))));
  const fill = () => {
    const body = tag("tbody", {});
    const rows = verdicts.flatMap(([, some]) => some);
    entry.append(tag("div.scroll", {}, tag("table", {}, body),
      paged(body, rows, RESULTS_PER_PAGE, (row) => resultRow(store, row))));
  };
  entry.open = open;
  if (open) fill();
  else entry.addEventListener("toggle", fill, {once: true});
  return entry;
}

function chips(store, query, rows) {
  const verdicts = store.byVerdict(rows).map(([verdict, some]) => {
    const chosen = query.verdict === verdict;
    const href = address("results", {...query, verdict: chosen ? undefined : verdict});
    return tag(`a.chip.${verdict}`, {href, "aria-current": chosen},
      store.marked(verdict, `${number(some.length)} ${verdict}`));
  });
  const all = tag("a.chip", {
    href: address("results", {...query, verdict: undefined}), "aria-current": !query.verdict,
  }, `All ${number(rows.length)}`);
  const filters = Object.keys(CHIPS).filter((key) => key in query).map((key) => tag("a.chip",
    {href: address("results", {...query, [key]: undefined}), title: "Remove this filter"},
    `${CHIPS[key]}: ${query[key]} ×`));
  return tag("div.chips", {}, all, verdicts, filters);
}

function showFilters(store, query) {
  const form = document.getElementById("filters");
  for (const name of SELECTS) {
    const select = form.elements[name];
    if (select.length === 1) {
      select.append(...[...store.values(name)].sort().map((value) => new Option(value, value)));
    }
    select.value = query[name] ?? "";
  }
  form.elements.q.value = query.q ?? "";
}

function showResults(store, query) {
  showFilters(store, query);
  const matching = store.select(
    Object.entries(query).flatMap(([key, wanted]) => filterTests(store, key, wanted)));
  const rows = query.verdict ? matching.filter(equalTo(store, "verdict", query.verdict)) : matching;
  const gravity = ({verdicts}) => store.verdicts.indexOf(verdicts[0][0]);
  const cases = [...store.group("case", rows)]
    .map(([id, some]) => ({id, size: some.length, verdicts: store.byVerdict(some)}))
    .sort((one, other) => gravity(one) - gravity(other) || one.id.localeCompare(other.id));

  const rule = query.broken ?? query.rule;
  document.getElementById("found").replaceChildren(
    chips(store, query, matching), rule ? definitions(ruleRows(store, rule)) : "",
    tag("p.hint", {}, rows.length === 0 ? "No result fits these filters." :
      `${count(rows.length, "result")} of ${count(cases.length, "case")}, gravest first.`));

  const open = rows.length <= RESULTS_UNFOLDED || cases.length === 1;
  const list = tag("div", {});
  const more = paged(list, cases, CASES_PER_PAGE, (entry) => caseEntry(store, entry, open));
  document.getElementById("cases").replaceChildren(list, more);
}
