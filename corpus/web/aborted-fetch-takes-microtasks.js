let links = 0;
const link = () => { if (++links < 8) Promise.resolve().then(link); };
fetch('data:,text', { signal: AbortSignal.abort() }).catch((error) => console.log(error.name, links));
Promise.resolve().then(link);
