// Sorts the table of a class's marks by the column that is clicked.
import { find } from "./common/dom";

const body = find<HTMLTableSectionElement>(".sortable tbody");
const headings = [...document.querySelectorAll(".sortable th")];
const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const text = (row: HTMLTableRowElement) => row.cells[column]?.textContent ?? "";
    body.append(...[...body.rows].sort((a, b) => direction * compare(text(a), text(b))));
  });
});
