// Saving what the player shows.

async function picture(player, format) {
  const { clientWidth: width, clientHeight: height } = player.chart.element;
  const scale = format === "png" ? 2 : 1;
  // A picture cannot use the page's web font, so it is laid out afresh in one that is everywhere.
  const { data, layout } = player.chart.front.plot;
  const figure = { data, layout: { ...layout, font: { ...layout.font, family: "Arial, Helvetica, sans-serif" } } };
  const url = await Plotly.toImage(figure, { format, width, height, scale });
  return (await fetch(url)).blob();
}

async function slides({ options, step }) {
  const page = await (await fetch(options.slides)).text();
  // With every "<" escaped, no text in the film can close its script element.
  const content = JSON.stringify({ film: options.film, step }).replaceAll("<", "\\u003c");
  return new Blob([page.replace('"FILM"', () => content)], { type: "text/html" });
}

const FILES = {
  png: (player) => picture(player, "png"),
  svg: (player) => picture(player, "svg"),
  csv: ({ film }) => new Blob(["\ufeff", film.table.csv], { type: "text/csv" }), // the mark is for Excel
  html: slides,
};

async function save(player, format) {
  const link = document.createElement("a");
  const step = ["png", "svg"].includes(format) ? `-step-${player.step}` : "";
  link.download = `tuning-lab${step}.${format}`;
  link.href = URL.createObjectURL(await FILES[format](player));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
