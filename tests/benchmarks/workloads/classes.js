class Shape {
  constructor(name) {
    this.name = name;
  }
  get label() {
    return this.name;
  }
  scaled(factor) {
    return this.area() * factor;
  }
}
class Circle extends Shape {
  #radius;
  constructor(radius) {
    super('circle');
    this.#radius = radius;
  }
  area() {
    return Math.PI * this.#radius ** 2;
  }
}
class Box extends Shape {
  depth = 1;
  constructor(width, height) {
    super('box');
    this.width = width;
    this.height = height;
  }
  area() {
    return this.width * this.height;
  }
}
class Square extends Box {
  constructor(side) {
    super(side, side);
  }
  area() {
    return super.area() + 1;
  }
}
let total = 0;
for (let round = 0; round < 60000; round++) {
  const shapes = [new Circle(round % 5), new Box(2, round % 3), new Square(4)];
  for (let pass = 0; pass < 3; pass++) {
    for (const shape of shapes) total += shape.scaled(2) + shape.label.length + (shape instanceof Box ? 1 : 0);
  }
}
console.log(Math.round(total));
