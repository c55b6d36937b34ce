"""The encoder runs any model folder."""

import pytest

from twocents.encoder.model import Encoder
from twocents.errors import TwocentsError
from twocents.paths import MODELS


def test_each_sentence_gets_its_own_vector_whatever_its_batch():
    encoder = Encoder(MODELS / "tips")
    sentences = ["It is loud at night.", "Fine.", "It is quiet by day.", ""]
    vectors = encoder.encode(sentences)
    assert vectors.tolist() == [encoder.encode([each])[0].tolist() for each in sentences]
    assert (vectors.shape, encoder.encode([]).shape) == ((4, 384), (0, 384))


def test_a_folder_with_no_model_is_an_error(tmp_path):
    with pytest.raises(TwocentsError, match="cannot load the model"):
        Encoder(tmp_path)
