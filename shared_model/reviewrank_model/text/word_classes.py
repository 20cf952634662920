"""Small closed classes of words, found in one pass. The lists are model-written."""

import numpy as np
from numpy.typing import NDArray

from .key_table import KeyTable
from .tokens import Tokens, tokenise

NEGATION, CONTRAST, CONJUNCTION, ENGLISH, FOREIGN = 1, 2, 4, 8, 16
Classes = NDArray[np.uint8]

_NEGATIONS = """not no never none nothing neither nor without hardly barely scarcely cannot n't ain't aren't can't
    couldn't didn't doesn't don't hadn't hasn't haven't isn't shouldn't wasn't weren't won't wouldn't arent cant
    couldnt didnt doesnt dont hasnt havent isnt wasnt wont wouldnt zero"""
_CONTRASTS = "but however although though except whereas while despite otherwise unfortunately"
_ENGLISH = """the and is it this that of for with you have has had my are be they these very too were been would
    will can from at on if or i it's i'm i've its we our your them there than then when which what after because
    just really much well only about out up not but don't doesn't didn't great good love like nice"""

# The commonest words of reviews in other languages that use the Latin script, less those that are English too.
_FOREIGN = {
    "German": """der das und ist nicht sehr ich ein eine einen mit fur auf sich sind zu auch aber es sie den dem von
        wie bei nach nur noch schon habe wird kann oder wenn mir mich mein meine leider alles etwas ganz immer wieder
        gute guter gutes qualitat preis passt lieferung zufrieden wurde keine kein zum zur als aus da dass""",
    "Spanish": """el los las que y muy es un una por para con del lo pero mas como se su mi esta este estan bien buena
        bueno buen calidad precio producto excelente perfecto mucho todo ya tiene porque cuando fue llego gusta""",
    "French": """le les des une est et je pas tres pour qui dans avec ce cette il elle sont mais ne sur au du j'ai
        c'est n'est bon bonne produit qualite prix tout peu trop mon mes vous fait parfait conforme""",
    "Italian": """che di della molto non sono gli anche ottimo ottima prodotto buono buona qualita prezzo questo
        questa perfetto alla nel piu essere tutto bene dopo""",
    "Portuguese": "nao muito uma em os com bom boa otimo otima produto qualidade eu foi meu minha ele ela gostei tem",
    "Dutch": "het een en niet ik voor zijn maar ook zeer goed heel erg deze dit dat naar wel geen nog mooi",
    "Nordic": "och att det som inte jag ar mycket og ikke jeg er til meget veldig har av ja ei oli mutta hyva etta",
    "Polish and Czech": "nie jest bardzo sie na ze jak polecam dobry dobrze tylko oraz velmi jsem neni jako mnie",
    "Turkish": "bir ve cok bu icin urun guzel ama iyi degil gibi daha olarak geldi",
    "Indonesian": "yang tidak sangat ini dengan untuk saya bagus barang sudah sesuai juga",
    "Hindi in Latin letters": "hai nahi nhi bahut accha acha achha bhi ka ki ke ko aur mein bhai kya karo raha",
    "Romanian and Hungarian": "si foarte pentru cu sunt nu az egy nem hogy nagyon csak",
}

_MEMBERS = {
    NEGATION: _NEGATIONS,
    CONTRAST: _CONTRASTS,
    CONJUNCTION: "and",
    ENGLISH: _ENGLISH,
    FOREIGN: " ".join(["de la", *_FOREIGN.values()]),
}
_tokens = tokenise(list(_MEMBERS.values()))
_keys, _place = np.unique(_tokens.keys, return_inverse=True)
_CLASSES = np.zeros(len(_keys) + 1, np.uint8)
np.bitwise_or.at(_CLASSES, _place, np.array(list(_MEMBERS), np.uint8)[_tokens.document])
_TABLE = KeyTable(_keys)


def word_classes(tokens: Tokens) -> Classes:
    """For each word, the classes that it is in, as bits."""
    return _CLASSES.take(_TABLE.find(tokens.keys))
