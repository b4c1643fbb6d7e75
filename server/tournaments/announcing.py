"""What a push message says when a round begins."""

from server.push.messages import Words

_BODIES = {
    "en": "Round {n} has begun. Your table is ready.",
    "es": "Ha empezado la ronda {n}. Tu mesa está lista.",
    "it": "È cominciato il turno {n}. Il tuo tavolo è pronto.",
    "fr": "La ronde {n} a commencé. Votre table est prête.",
}


def round_words(name: str, round: int) -> dict[str, Words]:
    return {language: Words(name, body.format(n=round)) for language, body in _BODIES.items()}
