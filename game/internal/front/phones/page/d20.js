// Paints a twenty-sided die on a canvas, seen with no perspective, and lit from the upper left.

/** @typedef {[x: number, y: number, z: number]} Vector y points down and z at the viewer */
/** @typedef {{corners: Vector[], right: Vector, down: Vector, normal: Vector, number: number}} Face */

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
const add = (a, b, times = 1) => [a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]];
/** @type {(v: Vector) => Vector} */
const unit = (v) => add([0, 0, 0], v, 1 / Math.hypot(...v));

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const LIGHT = unit([-0.45, -0.65, 0.75]);
const INK = "#1c1240";
/** From the die's centre to a face's, for corners at 1. */
const INRADIUS = 0.7947;

/** The corners of an icosahedron are those of three golden rectangles, and any three neighbours make a face. */
function buildFaces() {
  const corners = [-1, 1].flatMap((a) =>
    [-GOLDEN, GOLDEN].flatMap((b) => [unit([0, a, b]), unit([a, b, 0]), unit([b, 0, a])]),
  );
  /** @type {(from: Vector) => Vector[]} */
  const later = (from) => corners.slice(corners.indexOf(from) + 1).filter((corner) => dot(from, corner) > 0);
  /** @type {Face[]} */
  const faces = corners.flatMap((a) =>
    later(a).flatMap((b) =>
      later(b)
        .filter((c) => dot(a, c) > 0)
        .map((c) => {
          const normal = unit(add(add(a, b), c));
          const down = unit(add(add(b, c), a, -2));
          return { corners: [a, b, c], normal, down, right: cross(down, normal), number: 0 };
        }),
    ),
  );
  // Opposite faces add up to 21, as on a real die, and the first is the 20.
  const numbers = [20, 2, 14, 8, 18, 4, 12, 6, 16, 10];
  for (const face of faces) {
    const opposite = faces.find((other) => other.number > 0 && dot(face.normal, other.normal) < -0.99);
    face.number = opposite ? 21 - opposite.number : (numbers.shift() ?? 0);
  }
  return faces;
}

const FACES = buildFaces();
const FRONT = /** @type {Face} */ (FACES[0]);

/**
 * Mixes a colour such as "#ffd25e" with white, or with the night for an amount below 0.
 * @param {string} colour
 * @param {number} amount from -1 to 1
 */
function shade(colour, amount) {
  const towards = amount > 0 ? [255, 255, 255] : [42, 20, 84];
  const channels = towards.map((end, i) => {
    const start = Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16);
    return Math.round(start + (end - start) * Math.abs(amount));
  });
  return `rgb(${channels})`;
}

/**
 * With no turn, the 20 faces the viewer.
 * @param {CanvasRenderingContext2D} pen
 * @param {{x: number, y: number, radius: number, pitch: number, yaw: number, roll: number, colour: string}} die
 */
export function paintDie(pen, { x, y, radius, pitch, yaw, roll, colour }) {
  /** @type {(a: number, b: number, angle: number) => [number, number]} */
  const turn = (a, b, angle) => [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
  /** @type {(v: Vector) => Vector} */
  const seen = (v) => {
    const [z1, x1] = turn(dot(v, FRONT.normal), dot(v, FRONT.right), yaw);
    const [z2, y1] = turn(z1, dot(v, FRONT.down), pitch);
    return [...turn(x1, y1, roll), z2];
  };
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 100, radius / 100);
  Object.assign(pen, { lineJoin: "round", font: "44px Display, sans-serif", textAlign: "center" });
  for (const face of FACES) {
    const normal = seen(face.normal);
    if (normal[2] <= 0) continue;
    const light = dot(normal, LIGHT);
    const [right, down] = [seen(face.right), seen(face.down)];
    pen.beginPath();
    for (const [cornerX, cornerY] of face.corners.map(seen)) pen.lineTo(100 * cornerX, 100 * cornerY);
    pen.closePath();
    pen.fillStyle = shade(colour, light > 0.6 ? 1.3 * (light - 0.6) : 0.72 * (light - 0.6));
    pen.strokeStyle = shade(colour, 0.35 + 0.5 * light);
    pen.lineWidth = 2;
    pen.fill();
    pen.stroke();
    pen.save();
    pen.transform(right[0], right[1], down[0], down[1], 100 * INRADIUS * normal[0], 100 * INRADIUS * normal[1]);
    pen.fillStyle = INK;
    pen.fillText(String(face.number), 0, 17);
    pen.restore();
  }
  pen.restore();
}
