const store = {
  state: { clicks: 0 },
  pending: [],
  set(change) {
    if (this.pending.push(change) === 1) Promise.resolve().then(() => this.flush());
  },
  flush() {
    for (const change of this.pending.splice(0)) {
      this.state = { ...this.state, ...(typeof change === 'function' ? change(this.state) : change) };
    }
    console.log('render', JSON.stringify(this.state));
  },
};
store.set({ clicks: store.state.clicks + 1 });
store.set({ clicks: store.state.clicks + 1 });
store.set(({ clicks }) => ({ clicks: clicks * 10 }));
console.log(store.state);
process.nextTick(() => store.set({ early: true }));
setTimeout(() => store.set({ early: undefined }));
