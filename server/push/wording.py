"""What a message says, in the device's language and time zone. It never looks at a card."""

from datetime import datetime
from zoneinfo import ZoneInfo

from server.push.messages import Message, Words
from server.rooms.machine.room import Room

PHRASES = {
    "en": {
        "turn": "It’s your turn.",
        "won": "The match is over. You won!",
        "drew": "The match is over. It’s a draw.",
        "result": "The match is over. See how it ended.",
        "call": "{name} is calling you to the table.",
        "planned": "Next evening: {weekday} {day} {month} at {time}. Are you coming?",
        "soon": "The evening starts at {time}. Come to the table!",
        "with": "Your table with {names}",
        "table": "Your table",
        "someone": "Someone",
        "weekdays": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
        "months": "January February March April May June July August September October November"
        " December",
    },
    "es": {
        "turn": "Te toca.",
        "won": "La partida ha terminado. ¡Has ganado!",
        "drew": "La partida ha terminado en empate.",
        "result": "La partida ha terminado. Mira cómo acabó.",
        "call": "{name} te llama a la mesa.",
        "planned": "Próxima velada: {weekday} {day} de {month}, {time}. ¿Vienes?",
        "soon": "Hora de la velada: {time}. ¡A la mesa!",
        "with": "Tu mesa con {names}",
        "table": "Tu mesa",
        "someone": "Alguien",
        "weekdays": "lunes martes miércoles jueves viernes sábado domingo",
        "months": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre"
        " diciembre",
    },
    "it": {
        "turn": "Tocca a te.",
        "won": "La partita è finita. Hai vinto!",
        "drew": "La partita è finita in pareggio.",
        "result": "La partita è finita. Guarda com’è andata.",
        "call": "{name} ti chiama al tavolo.",
        "planned": "Prossima serata: {weekday} {day} {month}, ore {time}. Ci sei?",
        "soon": "La serata comincia alle {time}. Vieni al tavolo!",
        "with": "Il tuo tavolo con {names}",
        "table": "Il tuo tavolo",
        "someone": "Qualcuno",
        "weekdays": "lunedì martedì mercoledì giovedì venerdì sabato domenica",
        "months": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre"
        " novembre dicembre",
    },
    "fr": {
        "turn": "À vous de jouer.",
        "won": "La partie est finie. Vous avez gagné\u202f!",
        "drew": "La partie est finie sur une égalité.",
        "result": "La partie est finie. Venez voir le résultat.",
        "call": "{name} vous appelle à la table.",
        "planned": "Prochaine soirée\u00a0: {weekday} {day} {month} à {time}. Vous venez\u202f?",
        "soon": "La soirée commence à {time}. À table\u202f!",
        "with": "Votre table avec {names}",
        "table": "Votre table",
        "someone": "Quelqu’un",
        "weekdays": "lundi mardi mercredi jeudi vendredi samedi dimanche",
        "months": "janvier février mars avril mai juin juillet août septembre octobre novembre"
        " décembre",
    },
}
USUAL_LANGUAGE = "en"


def language_for(tag: str) -> str:
    """Ours for a tag such as `es-AR`."""
    language = tag.lower().replace("_", "-").partition("-")[0]
    return language if language in PHRASES else USUAL_LANGUAGE


def words_of(
    message: Message, room: Room | None, player: str, language: str, time_zone: str | None
) -> Words:
    if message.words:
        return message.words.get(language) or message.words[USUAL_LANGUAGE]
    assert room is not None
    phrases = PHRASES[language]
    caller = room.member_by_person(message.caller) if message.caller else None
    values = {"name": caller.name if caller and not caller.barred else phrases["someone"]}
    if message.evening is not None and room.plan:
        values |= _date(message.evening, phrases, time_zone or room.plan.time_zone)
        if time_zone is None:
            values["time"] += f" ({room.plan.time_zone})"
    body = phrases.get(message.outcome or "", phrases[message.kind])
    return Words(_title(room, player, phrases), body.format_map(values))


def _title(room: Room, player: str, phrases: dict[str, str]) -> str:
    others = ", ".join(each.name for each in room.players() if each.player != player)
    unnamed = phrases["with"].format(names=others) if others else phrases["table"]
    return room.settings.name or unnamed


def _date(at: float, phrases: dict[str, str], time_zone: str) -> dict[str, str]:
    local = datetime.fromtimestamp(at, ZoneInfo(time_zone))
    return {
        "weekday": phrases["weekdays"].split()[local.weekday()],
        "day": str(local.day),
        "month": phrases["months"].split()[local.month - 1],
        "time": f"{local:%H:%M}",
    }
