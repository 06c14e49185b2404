console.log((1.005).toFixed(2), (2.5).toFixed(0), (-0.0001).toFixed(2), (-0).toFixed(1), (1e21).toFixed(2));
console.log((0.1).toFixed(20), (123.456).toExponential(), (0).toExponential(2), (1234.5).toPrecision(2));
console.log((0.00000123).toPrecision(2), (255).toString(16), (-0.1).toString(2), (1 / 3).toString(3), (0.7).toString(36));
console.log(parseInt("0x1f"), parseInt("12px"), parseInt(0.0000005), parseInt("z", 36), parseInt("-0"), parseInt(null, 24));
console.log(["1", "2", "3"].map(parseInt).join(), parseFloat(".5e1x"), parseFloat("1e"), parseFloat("-Infinityx"));
console.log(Number(""), Number(" 0b11 "), Number("1_0"), Number([]), Number([1, 2]), Number(null), Number());
console.log(Math.round(-0.5), Math.round(2.5), Math.round(0.49999999999999994), Math.max(), Math.min(0, -0), Math.max(1, "x"));
console.log(Math.cbrt(27), Math.hypot(3, 4, 12), Math.clz32(1), Math.imul(0xffffffff, 5), Math.fround(5.05), Math.sign(-3));
console.log(Number.isSafeInteger(2 ** 53), Number.isNaN("x"), isNaN("x"), Number.parseInt === parseInt);
