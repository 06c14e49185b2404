// Each line is a place where JavaScript's rules are not Perl's.
const show = (...values) => console.log(JSON.stringify(values));
show(/(z)((a+)?(b+)?(c))*/.exec("zaacbbbcac"), /(?:(a)|b)*\1/.exec("aba"));
show(/(a*)*/.exec("b"), /(a*)+/.exec("aab"), /(?:|a)*/.exec("aa"), /(?=(a))?/.exec("a"));
show(/\1(a)/.exec("aa"), /(a)?\1b/.exec("b"), /\2(a)/.test("\x02a"), /\8]{/.test("8]{"), /\c/.test("\\c"));
show(/a$/.test("a\n"), /^b/m.test("a\u2028b"), /./.test("\r"), /[^]/.test("\n"), /[]/.test("a"), /\s/.test("\ufeff"));
show(/\w/.test("é"), /\bé/.test("é"), /\d/.test("٣"), /é/i.test("É"), /k/i.test("\u212a"), /k/iu.test("\u212a"));
show(/^.$/.test("😀"), /^.$/u.test("😀"), /\ude00/u.test("😀"), /^[^a]$/u.test("\ud83d"), /[😀-😎]+/u.exec("a😁😂😏"));
show(/(?<=\$\s*)\d+/.exec("1 $  42"), /(?<=(\d+)(\d+))$/.exec("1053"), /(?<!a+(?=b))b./.exec("ab1 b2"));
show(/\p{Lu}\p{Script=Han}+/u.exec("aÉ事件x"), /[\p{L}--[a-z]]/v.exec("abC"), /[\q{ab|abc}x]/v.exec("abcd"));
show(/(|c?){2,}a/.exec("ca"), /(?:|b(c)){1,2}/.exec("bc"), /(?:\s*?|[^a])+c/.exec("b c"));
