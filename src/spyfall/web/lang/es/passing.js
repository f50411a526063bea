export default {
  one_phone_intro: "Escribe los nombres en el orden de la mesa. El teléfono pasará de mano en mano.",
  player_number: "Nombre {number}",
  one_more: "Alguien más",
  table_full: "La mesa está completa: caben {n} jugadores.",
  sit_down: "A la mesa",
  pass_the_phone: "Pasa el teléfono a",
  your_eyes_only: "Solo para tus ojos",
  look_once_more: "Mirar otra vez (se avisa a la mesa)",
  hide_and_pass: "Ocultar y pasar",
  lay_it_down: "Deja el teléfono en la mesa",
};
