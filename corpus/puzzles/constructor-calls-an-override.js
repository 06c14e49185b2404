class Widget {
  constructor() {
    this.render('constructor');
    Promise.resolve().then(() => this.render('microtask'));
  }
  render(when) {
    console.log('widget', when);
  }
}
class Button extends Widget {
  constructor(label) {
    console.log('before super');
    super();
    this.label = label;
  }
  render(when) {
    super.render(when);
    console.log('button', this.label);
  }
}
new Button('save').label += '!';
