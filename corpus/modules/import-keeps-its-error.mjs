for (const name of ['throws', 'throws', 'absent']) {
  await import(`./parts/${name}.mjs`).catch((error) => console.log(name, error.code || error.message));
}
