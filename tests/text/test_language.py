"""Which language a text is in. The sentences are model-written."""

import pytest

from twocents.text.language import other_language


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("Spanish", "Las fotos son muy nítidas y la batería dura dos días, pero el zoom es lento."),
        ("Portuguese", "As fotos são muito nítidas, mas a bateria não dura nem um dia."),
        ("French", "Les photos sont très nettes, mais la batterie ne tient pas une journée."),
        ("German", "Die Bilder sind sehr scharf, aber der Akku hält nicht lange."),
        ("Italian", "Le foto sono molto nitide, ma la batteria di questa macchina dura poco."),
        ("Dutch", "De foto's zijn erg scherp, maar de accu gaat niet lang mee."),
        ("Polish", "Zdjęcia są bardzo ostre, ale bateria nie wytrzymuje długo."),
        ("Turkish", "Fotoğraflar çok net ama pil bir gün bile dayanmıyor."),
        ("Japanese", "写真品質は最高、電池持続時間は短い。"),
        ("Chinese", "照片非常清晰，但是电池不耐用。"),
        ("Greek", "Οι φωτογραφίες είναι πολύ καθαρές."),
        (None, "Eau de la nuit"),
        (None, "We ate coq au vin and crème de la crème at Le Coin de la Rue, and it was superb."),
        (None, "Sharp pics. Slow zoom. Bad battery. Pros: cheap. Cons: heavy."),
        (None, "好"),
        (None, ""),
    ],
)
def test_a_language_is_named(language, text):
    assert other_language(text) == language
