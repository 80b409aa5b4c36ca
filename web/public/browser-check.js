// Shows one of the notes of build/browsers.ts. It is ES5, since the page's modules may not even parse.
(function () {
  function isRecent() {
    try {
      return (
        new RegExp("(?<=a)b").test("ab") && // Safari 16.4
        CSS.supports("selector(:has(a))") && // Firefox 121
        CSS.supports("color", "color-mix(in srgb, red, blue)") // Chrome 111
      );
    } catch (unknown) {
      return false;
    }
  }

  var note = !isRecent() ? "too-old" : !window.WebAssembly ? "no-webassembly" : null;
  if (note) document.getElementById(note).removeAttribute("hidden");
})();
