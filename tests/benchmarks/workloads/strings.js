const words = 'the quick brown fox jumps over the lazy dog'.split(' ');
let text = '';
for (let i = 0; i < 60000; i++) {
  const word = words[i % words.length];
  text += `${word[0].toUpperCase()}${word.slice(1)}-${String(i).padStart(6, '0')} `;
}
let hash = 0;
for (let i = 0; i < text.length; i++) hash = (hash * 31 + text.charCodeAt(i)) >>> 0;
let vowels = 0;
for (const letter of text.slice(0, 300000)) if ('aeiou'.includes(letter)) vowels++;
let dashes = 0;
for (let i = 0; i < text.length; i++) if (text[i] === '-') dashes++;
const turned = text.split(' ').map((word) => word.split('').reverse().join(''));
console.log(hash, vowels, dashes, turned[77]);
