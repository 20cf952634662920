import assert from "node:assert/strict";
import { test } from "node:test";
import { isDate } from "../../../extension/src/content/find/text/dates.js";

for (const text of [
  "5 March 2026",
  "Reviewed in the United States on March 5, 2026",
  "5 de marzo de 2026",
  "2026-03-05",
  "2026年3月5日",
  "05.03.26",
  "3/5/2026",
  "March 2026",
  "Mar 5",
  "Posted on 5th March",
  "3 days ago",
  "vor 2 Wochen",
  "il y a un mois",
  "3日前",
  "Yesterday",
  "a year ago",
  "over a month ago",
  "Last week",
  "3d ago",
  "hace una semana",
  "hace más de un año",
  "vor einem Monat",
  "tydzień temu",
  "неделю назад",
  "una settimana fa",
  "3 dias atrás",
  "2 hari yang lalu",
  "昨天",
  "5月12日",
  "12. Mai",
  "3 апреля",
  "Ada L., 9. Jan.",
  "Ada · 3 days ago · Verified",
  "Yesterday at 14:05",
  "Aufenthalt im Mai 2026",
  "dic. 2025",
  "marzo de 2026",
  "2026. március 5.",
  "5 tháng 3, 2026",
  "05-Mar-2026",
  "MAR 5, 2026",
  "March 5th, 2026",
  "Mar 5, '26",
  "5 Machi 2026",
]) {
  test(`"${text}" is a date`, () => assert.ok(isDate(text)));
}

for (const text of [
  "",
  "2026",
  "© Acme 2026",
  "$19.99",
  "4.5 out of 5",
  "Version 1.2.10.4",
  "May",
  "I use Office 2021",
  "MacBook Pro 2021",
  "5 stars for Office 2021",
  "Best of 2025",
  "Since 1998",
  "Set 2",
  "Last chance",
  "hace una tortilla",
  "I bought 2 for her",
  "It stopped working two weeks ago",
  "12 people found this helpful",
]) {
  test(`"${text}" is not a date`, () => assert.ok(!isDate(text)));
}

test("a paragraph that mentions a date is not one", () => {
  assert.ok(!isDate("I bought this kettle on 5 March 2026 and it has boiled water every morning since then."));
});

for (const language of "ar de es fr hi id it ja ko nl pl pt ru sv th tr uk vi zh".split(" ")) {
  test(`dates as Intl writes them in "${language}" are dates`, () => {
    const locale = `${language}-u-ca-gregory-nu-latn`;
    const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
    const written = [
      ...["long", "medium"].flatMap((dateStyle) =>
        [0, 4, 8].map((month) => new Intl.DateTimeFormat(locale, { dateStyle }).format(new Date(2026, month, 15))),
      ),
      ...["hour", "day", "week", "month", "year"].flatMap((unit) => [-1, -3, -11].map((n) => relative.format(n, unit))),
    ];
    assert.deepEqual(
      written.filter((text) => !isDate(text)),
      [],
    );
  });
}
