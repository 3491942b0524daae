// The inbox: selection, search, threads and drafts. It all stays in the page until the answer is submitted.
(() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const todoOf = box => all(box.closest(".desk"), ".write-action_items textarea, .write-summary textarea")[0];
  const draftKey = box => `triage-draft-${box.closest(".desk").id}`;

  function answers(root) {
    const given = {};
    for (const control of all(root, "input[data-field]:checked, textarea[data-field]")) {
      if (control.value.trim()) (given[control.dataset.field] ??= {})[control.dataset.email] = control.value;
    }
    return given;
  }

  function select(box, row) {
    if (!row) return;
    for (const other of all(box, ".current")) other.classList.remove("current");
    for (const button of all(box, 'li button[tabindex="0"]')) button.tabIndex = -1;
    row.classList.add("current", "read");
    row.firstElementChild.tabIndex = 0;
    const threaded = box.querySelector(".by-thread input").checked;
    for (const letter of all(box, "article")) {
      const own = letter.dataset.email === row.dataset.email;
      letter.hidden = !(own || (threaded && letter.dataset.thread === row.dataset.thread));
      if (own) letter.classList.add("current");
    }
    const list = row.parentElement;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight));
  }

  function step(box, by) {
    const rows = all(box, "li:not([hidden])");
    const hadFocus = box.querySelector("ol").contains(document.activeElement);
    select(box, rows[rows.indexOf(box.querySelector("li.current")) + by]);
    if (hadFocus) box.querySelector("li.current button").focus({ preventScroll: true });
  }

  function arrange(box) {
    const words = box.querySelector("input[type=search]").value.toLowerCase().split(/\s+/);
    const threaded = box.querySelector(".by-thread input").checked;
    const rows = new Map(all(box, "li").map(row => [row.dataset.email, row]));
    const groups = new Map();
    for (const letter of all(box, "article")) {
      const row = rows.get(letter.dataset.email), text = letter.querySelector(".words").textContent.toLowerCase();
      row.hidden = !words.every(word => text.includes(word));
      const group = threaded ? letter.dataset.thread : letter.dataset.email;
      groups.set(group, [...(groups.get(group) ?? []), row]);
    }
    box.querySelector("ol").append(...[...groups.values()].flat());
    const first = box.querySelector("li:not([hidden])");
    box.querySelector(".nothing").hidden = Boolean(first);
    box.querySelector("ol").hidden = !first;
    select(box, box.querySelector("li.current:not([hidden])") ?? first);
  }

  function save(box) {
    const given = answers(box);
    for (const row of all(box, "li")) {
      const id = row.dataset.email;
      const marks = [given.labels?.[id], given.actions?.[id], given.replies?.[id] && "replied"];
      row.querySelector(".given").textContent = marks.filter(Boolean).join(", ");
    }
    localStorage.setItem(draftKey(box), JSON.stringify({ ticket: box.dataset.ticket, given, todo: todoOf(box)?.value }));
  }

  function open(box) {
    box.openedFor = box.dataset.ticket;
    const draft = JSON.parse(localStorage.getItem(draftKey(box)) ?? "{}");
    const kept = draft.ticket === box.dataset.ticket ? draft : { given: {} };
    box.querySelector("input[type=search]").value = "";
    for (const control of all(box, "[data-field]")) {
      const value = kept.given[control.dataset.field]?.[control.dataset.email] ?? "";
      if (control.type === "radio") control.checked = control.value === value;
      else control.value = value;
    }
    arrange(box);
    // The to-do box is Gradio's, and appears a moment after the mailbox.
    if (kept.given && draft.ticket === box.dataset.ticket) setTimeout(() => {
      const todo = todoOf(box);
      if (todo && !todo.value && kept.todo) {
        todo.value = kept.todo;
        todo.dispatchEvent(new Event("input", { bubbles: true }));
      }
      save(box);
    }, 300);
  }

  document.addEventListener("click", ({ target }) => {
    const box = target.closest(".mailbox"), by = target.closest("[data-step]")?.dataset.step;
    if (box && by) step(box, Number(by));
    else if (box) select(box, target.closest("li"));
  });
  document.addEventListener("input", ({ target }) => {
    const box = target.closest(".desk")?.querySelector(".mailbox");
    if (box) (target.closest(".list") ? arrange : save)(box);
  });
  new MutationObserver(() => {
    for (const box of document.getElementsByClassName("mailbox")) if (box.openedFor !== box.dataset.ticket) open(box);
  }).observe(document.documentElement, { childList: true, subtree: true, attributeFilter: ["data-ticket"] });

  window.triage = { step, gather: desk => JSON.stringify(answers(document.getElementById(desk))) };
})();
