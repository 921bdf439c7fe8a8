// Draws a score card, from scoring.pages.score_cards, on green felt. It looks the same in both themes.

const WIDTH = 1080;
const MARGIN = 84;
const HEAD = 320;
const FOOT = 84;
const COLOURS = { felt: "#17574a", edge: "#0d3429", text: "#fbf7ea", muted: "#bcd6c8", brass: "#e9c46a" };
const { fontFamily: SANS } = getComputedStyle(document.body);
const { fontFamily: SERIF } = getComputedStyle(document.querySelector("h1"));

export function drawCard({ title, subtitle, rows, more }) {
  const rowHeight = rows.length > 8 ? 104 : 132;
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = HEAD + rowHeight * (rows.length + (more ? 0.6 : 0)) + FOOT;
  const pen = canvas.getContext("2d");
  drawFelt(pen);
  write(pen, "RAMI 500", MARGIN, 108, { size: 30, colour: "muted", bold: true });
  write(pen, title, MARGIN, 186, { size: 80, smallest: 34, colour: "brass", serif: true });
  write(pen, subtitle, MARGIN, 264, { size: 40, smallest: 28 });
  rows.forEach((row, index) => {
    drawRow(pen, row, HEAD + rowHeight * index, rowHeight);
  });
  write(pen, more, MARGIN, HEAD + rowHeight * (rows.length + 0.35), { size: 34, colour: "muted" });
  return canvas;
}

function drawFelt(pen) {
  const { width, height } = pen.canvas;
  const light = pen.createRadialGradient(width / 2, HEAD, 0, width / 2, HEAD, Math.max(width, height));
  light.addColorStop(0, COLOURS.felt);
  light.addColorStop(1, COLOURS.edge);
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, height);
  pen.strokeStyle = COLOURS.brass;
  pen.lineWidth = 3;
  pen.strokeRect(30, 30, width - 60, height - 60);
}

function drawRow(pen, { place, name, value, details, leads }, top, height) {
  const [middle, left, right] = [top + height / 2, MARGIN + 84, WIDTH - MARGIN];
  const colour = leads ? "brass" : "text";
  pen.fillStyle = "#fff3";
  pen.fillRect(MARGIN, top, right - MARGIN, 2);
  write(pen, place ?? "", MARGIN, middle, { size: 44, colour: leads ? "brass" : "muted", serif: true });
  const taken = write(pen, value, right, middle, { size: height * 0.55, colour, serif: true, align: "right" });
  const room = right - taken - 32 - left;
  const size = height * (details ? 0.4 : 0.44);
  write(pen, name, left, details ? middle - height * 0.15 : middle, { size, smallest: 36, room, colour, bold: true });
  write(pen, details, left, middle + height * 0.25, { size: height * 0.26, smallest: 22, room, colour: "muted" });
}

/** One line, which shrinks to `smallest` and is then cut short to fit its `room`. Returns its width. */
function write(pen, text, x, y, style) {
  const { colour = "text", serif, bold = serif, align = "left", room = WIDTH - 2 * MARGIN } = style;
  const setSize = (size) => (pen.font = `${bold ? 700 : 400} ${size}px ${serif ? SERIF : SANS}`);
  const widthOf = (line) => pen.measureText(line).width;
  setSize(style.size);
  setSize(Math.max(style.smallest ?? style.size, Math.floor(style.size * Math.min(1, room / widthOf(text)))));
  const letters = [...String(text)];
  let line = String(text);
  while (widthOf(line) > room && letters.pop()) line = `${letters.join("").trimEnd()}…`;
  Object.assign(pen, { fillStyle: COLOURS[colour], textAlign: align, textBaseline: "middle" });
  pen.fillText(line, x, y);
  return widthOf(line);
}
