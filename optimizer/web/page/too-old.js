/** Says so if this browser cannot run the page's modules. It must itself run in any browser. */

addEventListener("load", function () {
  var needed = ["CompressionStream", "HTMLDialogElement", "structuredClone"];
  var hasAll = needed.every(function (name) {
    return name in window;
  });
  if (hasAll && "findLast" in [] && CSS.supports("selector(:has(a))")) return;
  var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  notice.removeAttribute("hidden");
  var request = new XMLHttpRequest();
  request.onload = function () {
    var english = String(notice.textContent).replace(/\s+/g, " ");
    var messages = request.status === 200 ? JSON.parse(request.responseText).messages : {};
    notice.textContent = messages[english] || english;
  };
  request.open("GET", "api/v1/language?code=" + navigator.language.slice(0, 2).toLowerCase());
  request.send();
});
