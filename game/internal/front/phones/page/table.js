// The die in the hand and the cup, as one animated canvas. It is only for show: the throw itself is in throws.js.

import { redraw } from "./app.js";
import { paintDie } from "./d20.js";
import { h } from "./dom.js";

/**
 * @typedef {object} Table
 * @property {boolean} holding this phone has a die to throw
 * @property {boolean} own it has thrown
 * @property {number} others how many other dice are in the cup
 * @property {string} colour of its die
 * @property {() => void} throwDie
 */

// The canvas is drawn in these units, whatever its size on the screen.
const WIDTH = 332;
const HEIGHT = 350;
const HAND = { x: WIDTH / 2, y: 232, radius: 108 };

const FLIGHT_MS = 620;
const LANDING_MS = 650;
const FLICK_PX = 16;

/** @type {Table | undefined} */
let scene;
let thrownAt = Number.NEGATIVE_INFINITY;
let rattledAt = Number.NEGATIVE_INFINITY;
let shownAt = 0;
/** How far the thumb has pulled the die, and where it went down if it is still there. */
let pull = { x: 0, y: 0 };
/** @type {{x: number, y: number} | undefined} */
let grip;
let painting = false;

const still = matchMedia("(prefers-reduced-motion)");

/** Reports whether this phone's die has yet to come to rest. */
export const inFlight = () => performance.now() - thrownAt < FLIGHT_MS + LANDING_MS;

function release() {
  if (!scene?.holding) return;
  grip = undefined;
  if (!still.matches) {
    thrownAt = performance.now();
    setTimeout(redraw, FLIGHT_MS + LANDING_MS + 20);
  }
  navigator.vibrate?.([15, FLIGHT_MS - 15, 40, 50, 25, 60, 15]);
  scene.throwDie();
}

/** @param {Event} event */
function follow(event) {
  if (!(event instanceof PointerEvent) || !scene?.holding) return;
  if (event.type === "pointerdown") {
    grip = { x: event.clientX, y: event.clientY };
    if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
  }
  if (!grip) return;
  pull = { x: event.clientX - grip.x, y: event.clientY - grip.y };
  if (event.type === "pointerup" && Math.hypot(pull.x, pull.y) > FLICK_PX) release();
  else if (event.type === "pointerup" || event.type === "pointercancel") grip = undefined;
}

/** @param {Table} now */
export function table(now) {
  if (scene && now.others > scene.others) rattledAt = performance.now();
  if (now.holding && !scene?.holding) {
    shownAt = performance.now();
    pull = { x: 0, y: 0 };
  }
  scene = now;
  const pointer = { onpointerdown: follow, onpointermove: follow, onpointerup: follow, onpointercancel: follow };
  return h(
    "button.table",
    { "aria-label": "Throw the die", disabled: !now.holding, onclick: release, ...pointer },
    h("canvas", { id: "table", width: 2 * WIDTH, height: 2 * HEIGHT }),
  );
}

/** Keeps the canvas painted for as long as it is on the page. */
export function animateTable() {
  if (painting) return;
  const pen = document.querySelector("canvas")?.getContext("2d");
  if (!pen || !scene) {
    scene = undefined;
    return;
  }
  paint(pen, scene, performance.now());
  painting = true;
  requestAnimationFrame(() => {
    painting = false;
    animateTable();
  });
}

/** @type {(from: number, to: number, part: number) => number} */
const mix = (from, to, part) => from + (to - from) * part;
/** @type {(elapsed: number, length: number) => number} */
const progress = (elapsed, length) => Math.min(1, Math.max(0, elapsed / length));
/** @type {(part: number) => number} */
const easeOut = (part) => 1 - (1 - part) ** 3;

/**
 * The cup stands far off while the die is in the hand, and comes close once the die has landed in it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Table} table
 * @param {number} now
 */
function paint(pen, { holding, own, others, colour }, now) {
  const time = still.matches ? 0 : now / 1000;
  const flown = progress(now - thrownAt, FLIGHT_MS);
  const landed = progress(now - thrownAt - FLIGHT_MS, LANDING_MS);
  const near = holding ? 0 : easeOut(landed);
  const jolt = still.matches ? 0 : 1 - Math.min(landed || 1, progress(now - rattledAt, LANDING_MS));
  const cup = {
    x: WIDTH / 2,
    y: mix(42, 120, near),
    size: mix(0.42, 1.1, near),
    tilt: 0.16 * jolt * Math.sin(now / 28),
  };

  pen.setTransform(2, 0, 0, 2, 0, 0);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  paintGlow(pen, WIDTH / 2, mix(HAND.y, 185, near), mix(118, 160, near), colour);
  const dice = Array.from({ length: Math.min(others, 6) }, () => "#cfc8ee");
  paintCup(pen, cup, own && flown === 1 ? [colour, ...dice] : dice, time);
  if (holding) paintHeld(pen, colour, time, still.matches ? 1 : easeOut(progress(now - shownAt, 500)));
  else if (flown < 1) paintFlying(pen, colour, flown, cup);
  else if (landed < 1) paintSparks(pen, colour, landed, cup);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
function paintGlow(pen, x, y, radius, colour) {
  const glow = pen.createRadialGradient(x, y, radius / 2, x, y, radius);
  glow.addColorStop(0, `${colour}55`);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} time in seconds
 * @param {number} arrived from 0 to 1, as the die tumbles in
 */
function paintHeld(pen, colour, time, arrived) {
  if (!grip) pull = { x: pull.x * 0.8, y: pull.y * 0.8 };
  paintDie(pen, {
    x: HAND.x + 50 * Math.tanh(pull.x / 100),
    y: HAND.y + 4 * Math.sin(2.4 * time) + Math.min(6, 90 * Math.tanh(pull.y / 140)),
    radius: HAND.radius * arrived * (grip ? 0.94 : 1),
    pitch: 0.16 * Math.sin(1.7 * time) + pull.y / 70 + 4 * (1 - arrived),
    yaw: 0.3 * Math.sin(1.1 * time) + pull.x / 70,
    roll: 0.06 * Math.sin(0.9 * time),
    colour,
  });
}

/** @typedef {{x: number, y: number, size: number, tilt: number}} Cup x and y are the middle of its mouth */

/**
 * The die leaves in an arc, with fading copies of itself for a trail.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} flown from 0 to 1
 * @param {Cup} cup
 */
function paintFlying(pen, colour, flown, cup) {
  const from = { x: HAND.x + 50 * Math.tanh(pull.x / 100), y: HAND.y + Math.min(6, 90 * Math.tanh(pull.y / 140)) };
  for (const behind of [0.09, 0.045, 0]) {
    const part = Math.max(0, flown - behind);
    const arc = Math.sin(Math.PI * part);
    pen.globalAlpha = behind ? 0.35 - 2.5 * behind : 1;
    paintDie(pen, {
      x: mix(from.x, cup.x, part) + (pull.x < 0 ? -70 : 70) * arc,
      y: mix(from.y, cup.y - 6, easeOut(part)) - 22 * part * arc,
      radius: mix(HAND.radius, 36 * cup.size, easeOut(part)),
      pitch: pull.y / 70 - 11 * part,
      yaw: pull.x / 70 + 5 * part,
      roll: 2 * part,
      colour,
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number} age from 0 to 1
 * @param {Cup} cup
 */
function paintSparks(pen, colour, age, cup) {
  for (let i = 0; i < 16; i++) {
    const angle = -Math.PI * ((i + 0.5) / 16);
    const reach = (80 + 22 * (i % 4)) * easeOut(age);
    pen.fillStyle = i % 2 ? colour : "#fff";
    pen.beginPath();
    pen.arc(
      cup.x + reach * Math.cos(angle),
      cup.y + 0.8 * reach * Math.sin(angle) + 30 * age * age,
      5 * (1 - age),
      0,
      7,
    );
    pen.fill();
  }
}

/** Where dice lie in the cup's mouth, from the front to the back. @type {[x: number, y: number][]} */
const HEAP = [
  [0, -2],
  [-46, 2],
  [46, 2],
  [-26, -24],
  [26, -24],
  [0, -44],
  [-52, -20],
];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Cup} cup
 * @param {string[]} dice the colours of those inside
 * @param {number} time in seconds
 */
function paintCup(pen, { x, y, size, tilt }, dice, time) {
  pen.save();
  pen.translate(x, y + 160 * size);
  pen.rotate(tilt);
  pen.scale(size, size);
  pen.translate(0, -160);
  Object.assign(pen, { fillStyle: "#0b0819", strokeStyle: "#ffd25e", lineWidth: 6, lineCap: "round" });
  pen.beginPath();
  pen.ellipse(0, 0, 84, 22, 0, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  for (const [i, colour] of [...dice.entries()].reverse()) {
    const [dieX = 0, dieY = 0] = HEAP[i] ?? [];
    const sway = 0.12 * Math.sin(2 * time + i);
    paintDie(pen, {
      x: dieX,
      y: dieY - 60 * Math.abs(tilt),
      radius: 36,
      pitch: 2 + i,
      yaw: 1 + 2 * i + sway,
      roll: i,
      colour,
    });
  }

  const leather = pen.createLinearGradient(-84, 0, 84, 0);
  for (const [at, stop] of ["#3a2480", "#6a4bd0", "#4a2fa0", "#2f1c6b", "#1c1240"].entries())
    leather.addColorStop(at / 4, stop);
  pen.fillStyle = leather;
  pen.beginPath();
  pen.ellipse(0, 0, 84, 22, 0, Math.PI, 0, true);
  pen.ellipse(0, 150, 62, 16, 0, 0, Math.PI);
  pen.fill();
  /** @type {(depth: number, width: number, dashes?: number[]) => void} */
  const band = (depth, width, dashes = []) => {
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.beginPath();
    pen.ellipse(0, depth, mix(84, 62, depth / 150), mix(22, 16, depth / 150), 0, 0, Math.PI);
    pen.stroke();
  };
  band(18, 1.5, [5, 6]);
  band(134, 1.5, [5, 6]);
  band(0, 6);
  band(150, 5);
  Object.assign(pen, { fillStyle: "#ffd25e", font: "54px system-ui, sans-serif", textAlign: "center" });
  pen.fillText("★", 0, 112);
  pen.restore();
}
