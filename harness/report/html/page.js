"use strict";
// Draws the Page of page.h. All text goes in as text nodes, never as markup. NaN and infinity arrive as null.

const page = JSON.parse(document.getElementById("data").textContent);
const kWidth = 620;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(2));
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, String(text));
const line = (kind, x1, y1, x2, y2) => svg("line", { class: kind, x1, y1, x2, y2 });
const canvas = (title, height, ...children) =>
  svg("svg", { viewBox: `0 0 ${kWidth} ${height}`, role: "img", "aria-label": title },
    svg("text", { class: "title", x: 0, y: 16 }, title), ...children);

// An axis has ticks, and gives each value its place from 0 to 1.
function logAxis(values) {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  const high = Math.ceil(Math.max(-15, ...powers));
  const stride = Math.ceil(Math.min(18, Math.max(1, high - Math.min(high, ...powers))) / 5);
  const count = Math.max(1, Math.min(5, Math.ceil((high - Math.min(high, ...powers)) / stride)));
  const low = high - stride * count;
  return {
    ticks: Array.from({ length: count + 1 }, (_, i) => 10 ** (low + i * stride)),
    name: (value) => (Math.abs(Math.log10(value)) < 2.5 ? +value.toPrecision(1) : value.toExponential(0)),
    place: (value) => (value === null ? 1 : Math.max(0, (Math.log10(value) - low) / (high - low))),
  };
}

function linearAxis(values) {
  const most = Math.max(0, ...values) || 1;
  const unit = 10 ** Math.floor(Math.log10(most / 2));
  const stride = [1, 2, 5, 10].map((k) => k * unit).find((step) => most / step <= 5);
  const count = Math.ceil(most / stride);
  return {
    ticks: Array.from({ length: count + 1 }, (_, i) => i * stride),
    name: (value) => +value.toPrecision(6),
    place: (value) => value / (count * stride),
  };
}

function plot(title, height, across, acrossName, up, draw) {
  const x = (value) => +(52 + across.place(value) * (kWidth - 72)).toFixed(1);
  const y = (value) => +(height - 22 - up.place(value) * (height - 52)).toFixed(1);
  const path = (points) => points.map((point) => `${x(point.step)},${y(point.value)}`).join(" ");
  return canvas(title, height,
    up.ticks.map((tick) => [line("rule", 52, y(tick), kWidth - 20, y(tick)), label(46, y(tick) + 4, "end", up.name(tick))]),
    across.ticks.map((tick) => label(x(tick), height - 7, "middle", across.name(tick))),
    label(0, height - 7, "start", acrossName), draw({ x, y, path }));
}

const valuesOf = (points) => points.map((point) => point.value);
const kindOf = (used) => (used !== null && used <= 1 ? "held" : "broken");

function trajectoryPlots({ difference, envelope, audits }) {
  const steps = linearAxis([...difference, ...envelope, ...audits].map((point) => point.step));
  const plots = [];
  if (difference.length > 0) {
    const floor = [envelope.at(-1), envelope[0]].map((point) => ({ step: point.step, value: 0 }));
    plots.push(plot("EPtot: difference from the reference (kcal/mol); shaded: rounding's envelope", 210,
      steps, "step", logAxis(valuesOf([...difference, ...envelope])), ({ path }) => [
        svg("polygon", { class: "envelope", "fill-opacity": 0.7, points: path([...envelope, ...floor]) }),
        svg("polyline", { class: "curve", points: path(difference) })]));
  }
  if (audits.length > 0) {
    plots.push(plot("Audit: error of single steps, as a share of their budget; dashed: the limit", 130,
      steps, "step", logAxis([0.01, 10, ...valuesOf(audits)]), ({ x, y }) => [
        line("limit", 52, y(1), kWidth - 20, y(1)),
        audits.map((audit) => svg("circle", { class: kindOf(audit.value), cx: x(audit.step), cy: y(audit.value), r: 3.5 }))]));
  }
  return plots;
}

function budgetBars(budgets) {
  if (budgets.length === 0) return [];
  const rows = Math.ceil(budgets.length / 2);
  return canvas("Budget used, by stage", 30 + 15 * rows, budgets.map(({ stage, used }, i) => {
    const left = 140 + (i < rows ? 0 : kWidth / 2);
    const y = 26 + 15 * (i % rows);
    const share = used === null ? "wrong" : used > 10 ? `${+used.toPrecision(2)} x` : `${Math.round(100 * used)}%`;
    return [label(left - 6, y + 9, "end", stage), svg("rect", { fill: "#eef0f4", x: left, y, width: 100, height: 10 }),
      svg("rect", { class: kindOf(used), x: left, y, width: 100 * Math.min(1, used ?? 1), height: 10 }),
      label(left + 105, y + 9, "start", share)];
  }));
}

function sensorPlots(readings) {
  const sensors = [
    ["Temperature (°C)", (r) => r.celsius], ["Core clock (MHz)", (r) => r.core_mhz],
    ["Power (W)", (r) => r.milliwatts / 1000], ["Busy (%)", (r) => r.percent_busy],
    ["Memory in use (GB)", (r) => r.used_bytes / 2 ** 30],
    ["ECC errors since the start", (r) => r.corrected_errors + r.uncorrected_errors -
      readings[0].corrected_errors - readings[0].uncorrected_errors]];
  const time = linearAxis(readings.map((reading) => reading.seconds));
  return sensors.map(([title, sensor]) => {
    const points = readings.map((r) => ({ step: r.seconds, value: sensor(r) })).filter((p) => Number.isFinite(p.value));
    return points.length === 0 ? [] : plot(title, 115, time, "s", linearAxis(valuesOf(points)),
      ({ path }) => svg("polyline", { class: "curve", points: path(points) }));
  });
}

const box = (kind, x, y, width, height, tip) => svg("rect", { class: kind, x, y, width, height }, svg("title", {}, tip));
const megabytes = (bytes) => `${Math.floor(bytes / 2 ** 20).toLocaleString("en")} MB`;

function multiprocessorMap({ coverage, blame }) {
  const guilty = blame?.multiprocessors ?? [];
  const count = Math.min(1024, Math.max(coverage?.multiprocessors ?? 0, ...guilty.map((id) => id + 1)));
  const tested = Math.max(coverage?.swept ?? 0, coverage?.heated ?? 0);
  if (count === 0 || tested + guilty.length === 0) return [];
  const across = 22;
  const step = kWidth / across;
  const title = `Multiprocessors: ${tested > 0 ? `${tested} of ${count} tested, ` : ""}${guilty.length} at fault`;
  return canvas(title, 30 + 19 * Math.ceil(count / across), Array.from({ length: count }, (_, id) => {
    const kind = guilty.includes(id) ? "broken" : tested >= count ? "tested" : "untested";
    const [x, y] = [step * (id % across), 26 + 19 * Math.floor(id / across)];
    return [box(kind, x, y, step - 2, 17, `multiprocessor ${id}`),
      fill(label(x + step / 2 - 1, y + 12.5, "middle", id), { class: `on-${kind}` }, [])];
  }));
}

function memoryMap({ coverage, blame }) {
  const isMarked = blame?.address !== undefined;
  const [first, last] = [blame?.address, blame?.last_address ?? blame?.address];
  const size = Math.max(coverage?.free_bytes ?? 0, isMarked ? last + 8 : 0);
  if (size === 0) return [];
  const x = (bytes) => (kWidth * bytes) / size;
  const hex = (address) => `0x${address.toString(16)}`;
  const tested = coverage?.tested_bytes ?? 0;
  const again = coverage?.retested_bytes > 0 ? ", and again when hot" : "";
  const place = !isMarked ? "" : (first === last ? hex(first) : `${hex(first)} to ${hex(last)}`) +
    (blame.bits ? `, bit ${blame.bits.join(", ")}` : "");
  return canvas(tested > 0 ? `Memory: ${megabytes(tested)} of ${megabytes(size)} free tested${again}` : "Memory", 68,
    box("untested", 0, 26, kWidth, 22, "not tested"), box("tested", 0, 26, x(tested), 22, "tested"),
    isMarked ? [box("broken", Math.min(x(first), kWidth - 4), 23, Math.max(4, x(last) - x(first)), 28, place),
      label(x(first), 64, x(first) < kWidth / 2 ? "start" : "end", place)] : []);
}

const reasonOf = (cell) => cell.dif.split("\n", 2)[1].slice(4);
const cellView = ({ column, cell }) => html("article", {},
  html("h3", {}, html("span", { class: cell.verdict }, cell.verdict),
    `${cell.name} on ${column.cards} with ${column.build} in ${column.precision}`),
  html("p", { class: "quiet" }, reasonOf(cell)),
  multiprocessorMap(cell), memoryMap(cell), trajectoryPlots(cell.detail),
  sensorPlots(cell.detail.readings), budgetBars(cell.budgets), html("pre", {}, cell.dif));

const entries = page.columns.flatMap((column) => column.cells.map((cell) => ({ column, cell })));
const cells = html("div", { id: "cells" });
let shown = [];

// The last two cells chosen stand side by side.
function show(entry) {
  shown = [entry, ...shown.filter((other) => other !== entry)].slice(0, 2);
  for (const other of entries) other.button.setAttribute("aria-pressed", shown.includes(other));
  cells.replaceChildren(...shown.map(cellView));
}

function headRow(keys, depth) {
  const heads = [];
  page.columns.forEach((column, i) => {
    if (i > 0 && keys.slice(0, depth + 1).every((key) => column[key] === page.columns[i - 1][key])) {
      heads.at(-1).colSpan += 1;
    } else {
      heads.push(html("th", {}, column[keys[depth]]));
    }
  });
  return html("tr", {}, html("td", {}), heads);
}

function grid() {
  const rows = new Map();
  for (const entry of entries) {
    const { cell, column } = entry;
    entry.button = html("button", { class: cell.verdict, title: reasonOf(cell) }, cell.verdict);
    entry.button.onclick = () => { show(entry); cells.scrollIntoView({ block: "nearest" }); };
    if (!rows.has(cell.name)) rows.set(cell.name, new Map());
    rows.get(cell.name).set(column, entry.button);
  }
  const keys = ["model", "build", "cards", "precision"];
  return html("div", { class: "whole" }, html("table", { class: "grid" },
    html("thead", {}, keys.map((_, depth) => headRow(keys, depth))),
    html("tbody", {}, [...rows.keys()].sort().map((name) => html("tr", {}, html("th", {}, name),
      page.columns.map((column) => html("td", {}, rows.get(name).get(column) ?? [])))))));
}

function sectionView({ title, table, lines }) {
  if (table.length + lines.length === 0) return [];
  const row = (texts, i) => html("tr", {}, texts.map((text) =>
    html(i === 0 || texts.length === 1 ? "th" : "td", { colspan: texts.length === 1 ? table[0].length : 1 }, text)));
  return html("section", {}, html("h2", {}, title),
    html("div", { class: "scroll" }, html("table", {}, table.map(row)), lines.map((text) => html("p", {}, text))));
}

document.title = `${page.counts}: ${page.title}`;
fill(document.body, {}, [
  html("h1", {}, page.counts), html("p", { class: "quiet" }, page.title),
  page.notice === "" ? [] : html("p", { class: "notice" }, page.notice), page.findings.map(sectionView),
  entries.length === 0 ? [] : [html("h2", {}, "Cases"),
    html("p", { class: "quiet" }, "Choose a cell to see its evidence beside that of the last one."), grid(), cells],
  page.machine.map(sectionView)]);

// At first: the worst verdict, beside the longest run that passed.
const longest = (verdicts) => verdicts.map((verdict) => entries.filter((entry) => entry.cell.verdict === verdict)
  .sort((a, b) => (b.cell.detail.audits.at(-1)?.step ?? 0) - (a.cell.detail.audits.at(-1)?.step ?? 0))[0]).find(Boolean);
[longest(["DRIFT", "PASS"]), longest(["FAIL", "ERROR", "UNSURE"])].filter(Boolean).forEach(show);
