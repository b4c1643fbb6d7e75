// Escoba del 15.
import { t } from "../words.js";
import { capturing } from "./capture/kit.js";

/** @type {GameKit} */
export const escoba = {
  ...capturing,
  cover: "3e 5c 7o",
  lesson: ({ must_capture, sevens }) => [
    ["1o 7c 8e 9b 10o", t("lesson.escoba.1")],
    ["7o + 5c + 3e = 15", t("lesson.escoba.2"), must_capture === "hand" && t("lesson.escoba.must")],
    ["10b + 4o + 1c = 15 ★", t("lesson.escoba.3")],
    sevens === "setenta"
      ? ["7o 7c 6e 1b", t("lesson.primiera"), t("lesson.primiera.values")]
      : ["7o 2o 7e 4b", t("lesson.escoba.4")],
  ],
  houseRules: { bonuses: "7o 7c 7e 7b +2" },
};
