// Text from the data enters the page only as text nodes. Only one page of rows is ever drawn.
const PAGE_ROWS = 100;
const FINDINGS_AT_ONCE = 20;
const MOST_OPEN_ROWS = 10;
const MOST_REASONS = 3;
const MOST_LEVEL_HEADINGS = 6;
// In the order of the table.
const STATUSES = {
  failed: "not checked", invalid: "invalid", warned: "warnings",
  known: "in baseline", skipped: "skipped", valid: "valid",
};

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const filter = byId("filter");
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const increase = (counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1);
const commonestFirst = (counts) => [...counts].sort((a, b) => b[1] - a[1]);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

const devices = new Map();
const statuses = new Map();
const rules = new Map();
let matches = [];
let firstRow = 0;

function deviceNamed(name) {
  if (!devices.has(name)) devices.set(name, { name, checked: 0, stopped: 0, reasons: new Map() });
  return devices.get(name);
}

function tally() {
  const sets = data.sets.map((names) => names.map(deviceNamed));
  for (const report of data.reports) {
    report.findings ??= [];
    report.obstacles ??= [];
    report.devices = sets[report.set] ?? [];
    report.status = report.verdict !== "valid" ? report.verdict
      : report.findings.length ? "warned" : report.known ? "known" : "valid";
    increase(statuses, report.status);
    for (const finding of report.findings) increase(rules, finding.rule);
    for (const device of report.devices) ++device.checked;
    let last;
    for (const [place, reason] of report.obstacles) {
      increase(report.devices[place].reasons, reason);
      if (place !== last) ++report.devices[place].stopped;
      last = place;
    }
  }
  const order = Object.keys(STATUSES);
  data.reports.sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
}

const obstaclesOn = (report, device) =>
  report.obstacles.filter(([place]) => report.devices[place] === device).map(([, why]) => why);

function drawTotals() {
  const pipelines = data.reports.filter((report) => report.pipeline).length;
  const faulty = (statuses.get("invalid") ?? 0) + (statuses.get("failed") ?? 0);
  byId("verdict").className = faulty ? "invalid" : "valid";
  byId("verdict").textContent =
    faulty ? `${number(faulty)} of ${number(data.reports.length)} did not pass`
      : data.reports.some((report) => report.known) ? "No new errors" : "No errors";
  byId("totals").textContent = [
    counted(data.reports.length - pipelines, "module"),
    pipelines && counted(pipelines, "pipeline"),
    devices.size && counted(devices.size, "device"),
    `version ${data.version}`,
  ].filter(Boolean).join(" \u00b7 ");
  byId("remark").hidden = !data.skippedApiRules;
}

function deviceCard(device) {
  const running = device.checked - device.stopped;
  const share = element("span");
  share.style.width = `${(100 * running) / device.checked}%`;
  const reasons = commonestFirst(device.reasons).map(([why, count]) => `${why} (${number(count)})`);
  const more = reasons.splice(MOST_REASONS).length;
  const card = element("button", "",
    element("b", "", device.name),
    element("span", "", `runs ${number(running)} of ${number(device.checked)}`),
    element("span", "bar", share),
    element("span", "faint", reasons.join(", "), more && ` and ${more} more`));
  card.onclick = () => {
    filter.device.value = filter.device.value === device.name ? "" : device.name;
    filter.oninput();
  };
  return card;
}

function drawChoices() {
  for (const [status, name] of Object.entries(STATUSES)) {
    if (statuses.has(status)) filter.status.add(new Option(`${name} (${number(statuses.get(status))})`, status));
  }
  for (const [rule, count] of commonestFirst(rules)) filter.rule.add(new Option(`${rule} (${number(count)})`, rule));
  for (const device of devices.values()) {
    filter.device.add(new Option(`Fails on ${device.name}`, device.name));
    byId("columns").append(element("th", "device", element("span", "", device.name)));
    device.card = byId("devices").appendChild(deviceCard(device));
  }
  filter.device.hidden = devices.size === 0;
  byId("columns").classList.toggle("many", devices.size > MOST_LEVEL_HEADINGS);
}

// The word at the column is marked.
function excerpt({ source, line, column }) {
  const characters = [...source];
  const start = column ? column - 1 : characters.length;
  const [, word, rest] = characters.slice(start).join("").match(/^([\p{L}\d_%]+|.?)(.*)/u);
  return element("pre", "", element("span", "faint", `${line} \u2502 `),
    characters.slice(0, start).join(""), word && element("mark", "", word), rest);
}

function placeOf(remark) {
  const where = [
    remark.file && [remark.file, remark.line, remark.column].filter(Boolean).join(":"),
    remark.module,
    remark.function && `function %${remark.function}`,
    remark.instruction && `instruction ${remark.instruction}`,
    remark.vuid,
  ].filter(Boolean).join(" \u00b7 ");
  return [
    where && element("p", "faint", where),
    remark.source ? excerpt(remark) : remark.text && element("pre", "", remark.text),
  ];
}

function findingBox(finding) {
  const rule = data.rules[finding.rule];
  const code = element("span", "badge", finding.rule);
  code.title = rule.title;
  return element("div", `finding ${finding.severity}`,
    element("p", "", element("b", "", finding.severity), " ", finding.message, " ", code),
    ...placeOf(finding),
    ...(finding.notes ?? []).map((note) =>
      element("div", "note", element("p", "", element("b", "", "note"), " ", note.message), ...placeOf(note))),
    element("p", "help", element("b", "", "help"), " ", finding.help ?? rule.help));
}

// Those that the choice of rule and device leaves.
function chosenFindings(report) {
  const rule = filter.rule.value;
  const device = devices.get(filter.device.value);
  return report.findings.filter((finding) => (!rule || finding.rule === rule) &&
    (!device || !finding.devices || finding.devices.some((place) => report.devices[place] === device)));
}

function detailsRow(report) {
  const left = chosenFindings(report);
  const more = element("button");
  const list = element("div", "findings",
    report.reason && element("p", `finding ${report.status}`, report.reason), more,
    report.known && element("p", "faint", `The baseline leaves out ${counted(report.known, "finding")}.`),
    report.omitted && element("p", "faint", `--max-errors left out ${counted(report.omitted, "error")}.`));
  more.onclick = () => {
    more.before(...left.splice(0, FINDINGS_AT_ONCE).map(findingBox));
    more.textContent = `Show more (${number(left.length)} left)`;
    if (!left.length) more.remove();
  };
  more.onclick();
  const cell = element("td", "", list);
  cell.colSpan = 2 + devices.size;
  return element("tr", "details", cell);
}

function deviceCell(report, device) {
  const reasons = obstaclesOn(report, device);
  const [kind, mark, title] = !report.devices.includes(device) ? ["unused", "\u2013", "not checked"]
    : reasons.length ? ["stopped", "\u2715", reasons.join(", ")] : ["runs", "\u2713", "runs"];
  const cell = element("td", `device ${kind}`, mark);
  cell.title = `${device.name}: ${title}`;
  return cell;
}

function drawRow(report, mayOpen) {
  const name = report.pipeline ? `pipeline ${report.pipeline} (${report.path})` : report.path;
  const opener = (report.findings.length > 0 || report.reason || report.known) && element("button", "", name);
  const badge = element("span", `badge ${report.status}`, STATUSES[report.status]);
  if (report.target) badge.title = `checked under ${report.target}`;
  const row = element("tr", opener ? "report opens" : "report",
    element("td", "path", opener || name), element("td", "", badge),
    ...[...devices.values()].map((device) => deviceCell(report, device)));
  byId("rows").append(row);
  if (!opener) return;
  let details;
  opener.setAttribute("aria-expanded", false);
  row.onclick = () => {
    details = details ? details.remove() : row.insertAdjacentElement("afterend", detailsRow(report));
    opener.setAttribute("aria-expanded", Boolean(details));
  };
  if (mayOpen) row.onclick();
}

function drawRows(first) {
  firstRow = first;
  const shown = matches.slice(first, first + PAGE_ROWS);
  const areFew = shown.filter((report) => report.status !== "valid").length <= MOST_OPEN_ROWS;
  byId("rows").replaceChildren();
  shown.forEach((report, index) => drawRow(report, areFew || index === 0));
  byId("count").textContent = !shown.length ? "Nothing matches"
    : `${number(first + 1)} to ${number(first + shown.length)} of ${number(matches.length)}`;
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE_ROWS >= matches.length;
}

function wordsOf(report) {
  return report.words ??= [
    report.path, report.pipeline, report.reason,
    ...report.findings.flatMap((one) =>
      [one.rule, one.vuid, one.message, one.module, one.file, one.source, one.function]),
  ].join("\n").toLowerCase();
}

function applyFilter() {
  const words = filter.text.value.toLowerCase().split(/\s+/).filter(Boolean);
  const status = filter.status.value;
  const rule = filter.rule.value;
  const device = devices.get(filter.device.value);
  matches = data.reports.filter((report) => (!status || report.status === status) &&
    (!rule || report.findings.some((finding) => finding.rule === rule)) &&
    (!device || obstaclesOn(report, device).length > 0) &&
    words.every((word) => wordsOf(report).includes(word)));
  for (const one of devices.values()) one.card.setAttribute("aria-pressed", one === device);
  drawRows(0);
}

function turnPage(step) {
  drawRows(firstRow + step * PAGE_ROWS);
  filter.scrollIntoView();
}

tally();
drawTotals();
drawChoices();
filter.oninput = applyFilter;
filter.onsubmit = (event) => event.preventDefault();
byId("previous").onclick = () => turnPage(-1);
byId("next").onclick = () => turnPage(1);
applyFilter();
