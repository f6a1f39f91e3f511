"""Telling Western text from another code page that was read as Windows-1252.

Nearly any bytes can be read so, but other alphabets then make words that no Western language has.
"""

import re

ALPHABETS = [
    frozenset(letters)
    for letters in (
        "àâæçéèêëîïôœùûüÿ",  # French
        "äöüßéèë",  # German and Luxembourgish
        "áéíóúñüï",  # Spanish and Galician
        "áàâãçéêíóôõúü",  # Portuguese
        "àèéìòóù",  # Italian and Gaelic
        "àçèéíïòóúü",  # Catalan
        "áéèêëíïóöúü",  # Dutch and Afrikaans
        "åäæéèêóòôöøü",  # Danish, Norwegian and Swedish
        "áæðéíóöúýþ",  # Icelandic
        "áæðíóøúý",  # Faroese
        "äåõöšüž",  # Finnish and Estonian
    )
]
ACCENTED = "À-ÖØ-öø-ÿŒœŠšŸŽž"
LETTER = f"[A-Za-z{ACCENTED}]"
RARE_SIGN = "[¢¤¥¦¨¬¯±¶¸¼¾ƒˆ˜‰]"
WORD = re.compile(r"[A-Za-z\x80-\x9f\xa1-\u2012\u2018-\u2025\u2030]{1,60}")
LETTERS = re.compile(f"{LETTER}+")
MISPLACED = re.compile(
    rf"{LETTER}[³¹¾¼£‚‡][a-z{ACCENTED}]"  # Polish and Slovak letters, and accents from DOS
    r"|(?<![Nn.\d])º[a-z]{2}|\bºi\b"  # Romanian
    r"|^[Ðð][a-z]"  # Lithuanian and Latvian
    r"|[a-z]{2}[ÕŽŠŸ]"  # an apostrophe or an accent from an old Mac
    rf"|[{ACCENTED}]{RARE_SIGN}|{RARE_SIGN}[{ACCENTED}]"  # Chinese, Japanese and Korean
    rf"|[{ACCENTED}]·[{ACCENTED}]"
    rf"|(?=[{ACCENTED}]{{5}})(.)[{ACCENTED}]{{0,4}}\1"  # a run that is no list of the accents
)
# Some languages read as a Western one, but for a habit that it lacks. Each pair is that habit,
# and what would show the text to be in the Western language after all.
LOOKALIKES = [
    (re.compile(habit), re.compile(excuse, re.IGNORECASE))
    for habit, excuse in (
        ("ý", "[áæéíóúø]"),  # Turkish, as Icelandic
        ("ã[b-df-hj-np-rt-y]|[a-z]þ", "[ðõç]"),  # Romanian, as Portuguese or Icelandic
        ("õ(?!e)", r"[äã]|\A[^á]*\Z"),  # Hungarian, as Estonian
        ("[Èè][aeouk]|iæ$", "[àå]"),  # Croatian and Slovene, as French or Danish
    )
]
MOST_ODD_SHARE = 1 / 12  # of the words with an accent: room for a slip or a foreign name


def first_foreign_word(text: str) -> str | None:
    """A word that gives the text away, unless it is plainly Western."""
    words: list[str] = [word for word in dict.fromkeys(WORD.findall(text)) if not word.isascii()]
    odd = [word for word in words if MISPLACED.search(word) or _mixes_alphabets(word)]
    if len(odd) > MOST_ODD_SHARE * len(words):
        return odd[0]
    for habit, excuse in LOOKALIKES:
        odd = [word for word in words if habit.search(word)]
        if len(odd) > 1 and not excuse.search(text):
            return odd[0]
    return None


def _mixes_alphabets(word: str) -> bool:
    for part in LETTERS.findall(word.lower()):
        accented = {letter for letter in part if not letter.isascii()}
        if not any(accented <= alphabet for alphabet in ALPHABETS):
            return True
    return False
