export default {
  one_phone_intro: "Type the names in the order you sit. The phone will go from hand to hand.",
  player_number: "Name {number}",
  one_more: "One more",
  table_full: "The table is full: it seats {n} players.",
  sit_down: "Take your seats",
  pass_the_phone: "Pass the phone to",
  your_eyes_only: "Your eyes only",
  look_once_more: "Look again (the table is told)",
  hide_and_pass: "Hide and pass on",
  lay_it_down: "Lay the phone on the table",
};
