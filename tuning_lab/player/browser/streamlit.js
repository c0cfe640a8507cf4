// The player inside Streamlit, which calls this again whenever the data or the theme changes.

const lab = (window.tuningLab ??= { places: {} });

function loadPlotly(src) {
  return (lab.plotly ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  }));
}

// A change of address would hold up the paint, so it waits until the step is on screen.
// Browsers ration such changes, so a refused one is tried again a little later.
function writeAddress(path, search, delay = 30) {
  clearTimeout(lab.addressDue);
  lab.addressDue = setTimeout(() => {
    lab.addressDue = null;
    if (location.search === search || location.pathname !== path) return;
    try {
      history.replaceState(history.state, "", search);
    } catch {
      // see below
    }
    if (location.search !== search) writeAddress(path, search, 1000);
  }, delay);
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".player");
  const player = (root.player ??= new Player(root, (lab.places[data.page] ??= {})));
  const path = (root.path ??= location.pathname);
  loadPlotly(data.plotly).then(() => player.load({
    ...data,
    onAction: (action) => setTriggerValue("action", action),
    onStep: (step) => writeAddress(path, `?${data.link}${step === null ? "" : `&step=${step}`}`),
  }));
  return () => {
    player.close();
    delete root.player;
  };
}
