class Point {
  x = 1;
  get y() {
    return 2;
  }
}
const shared = { n: 1 };
const original = { list: [shared, , shared], map: new Map([[shared, /a/g]]), point: new Point(), error: new RangeError("far") };
original.self = original;
const copy = structuredClone(original);
console.log(copy.self === copy, copy.list[0] === copy.list[2], copy.list[0] === shared, 1 in copy.list);
console.log(String(copy.map.get(copy.list[0])), copy.point instanceof Point, copy.point.y, String(copy.error));

const buffer = new ArrayBuffer(4);
console.log(structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.byteLength);
try {
  structuredClone({ run() {} });
} catch (error) {
  console.log(error.name, error.message);
}
