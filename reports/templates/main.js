// Shows the view that the address names, so that every state of the page can be linked to.

const VIEWS = ["overview", "results", "result", "rules", "implementations"];

// The results follow this script in the file, so that the overview need not wait for them.
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
let loading;

/** The index is unpacked only when a view needs it, so the overview opens at once. */
function openStore() {
  return loading ??= parsed.then(() => unpack("index")).then((index) => new Store(index));
}

function currentPlace() {
  const [, view, query] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  return {
    view: VIEWS.includes(view) ? view : "overview",
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

async function route() {
  const hash = location.hash;
  const {view, query} = currentPlace();
  const store = view.startsWith("result") && await openStore();
  const article = view === "result" && await resultView(store, query);
  if (hash !== location.hash) return;

  if (view === "results") showResults(store, query);
  if (view === "result") document.getElementById("view-result").replaceChildren(article);
  for (const name of VIEWS) document.getElementById(`view-${name}`).hidden = name !== view;
  for (const link of document.querySelectorAll("nav a")) {
    if (link.hash === `#${view === "result" ? "results" : view}`) link.ariaCurrent = "page";
    else link.removeAttribute("aria-current");
  }
  document.body.dataset.shown = hash;
}

const filters = document.getElementById("filters");
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("input", ({target}) => {
  const query = {...currentPlace().query, [target.name]: target.value || undefined};
  history.replaceState(null, "", address("results", query));
  route();
});
addEventListener("hashchange", async () => {
  // A history entry with a state was visited before, and the browser restores its position.
  const fresh = history.state === null;
  await route();
  if (fresh) scrollTo(0, 0);
  history.replaceState("visited", "");
});
history.replaceState("visited", "");
route();
