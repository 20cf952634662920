"""Builds the sentence model from the teacher, the public data and `labels/`, in rounds that can be resumed."""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import torch
from sentencepiece import SentencePieceProcessor
from torch import nn

from ...encoder import outputs
from ...encoder.subwords import make_windows
from . import examples
from .code_switching import switch_codes
from .distillation import add_soft_targets, unlabelled
from .export import export
from .held_out import measure, predict_all
from .network import WIDTH, Network, from_bert
from .objective import VALUES, Tokenised
from .pruning import prune
from .public_data import PublicData
from .teacher import TEACHER_LAYERS, embed, teacher_subwords, teacher_weights
from .train import mix, train
from .vocabulary import Vocabulary, cut_vocabulary

LAYERS, NEURONS = 6, 768
_OUTPUTS = outputs.EMBEDDING_COLUMNS.stop
_RARE = -7.0  # The logit that each token's topics and tags start from.


RATES = (2e-4, 2e-4, 3e-4, 2.2e-4, 1.5e-4, 1e-4, 1.8e-4)  # The peak learning rate of each round.
PASSES = {  # Over each source, in each round. Each numbered source was made for the faults of an earlier round.
    "sampled": (0, 2, 2.5, 1, 0.8, 1, 0.5),
    "mined": (0, 0, 0, 2, 1.3, 1, 0.4),
    "mined-2": (0, 0, 0, 0, 3.5, 2, 1),
    "mined-3": (0, 0, 0, 0, 0, 4, 2),
    "written": (0, 2, 6, 2, 1, 2, 1.5),
    "written-2": (0, 0, 0, 3.5, 1.5, 2.5, 2),
    "written-3": (0, 0, 0, 0, 4.5, 3, 1.5),
    "written-4": (0, 0, 0, 0, 0, 0, 4),
    "pages": (0, 0, 0, 0, 0, 2.5, 1.3),
    "translations": (0.3, 0.6, 0.55, 0.55, 0.45, 0.5, 0.45),
    "rated": (1, 0.4, 0.4, 0.5, 0.5, 1, 0.2),
    "opinions": (0.7, 0.25, 0.15, 0.4, 0.3, 0.7, 0.2),
    "injuries": (0, 0.7, 1.5, 1, 1, 1.3, 1),
    "native": (0.5, 0.3, 0.15, 0.2, 0.15, 0.3, 0.1),
    "word salad": (0.3, 0.4, 0.3, 0.4, 0.3, 0.5, 0.4),
    "keyword lists": (0, 0, 0, 0, 1, 1, 0.7),
    "unlabelled": (0, 0, 0, 0, 0, 0, 1),
}
_TEACHER_PASSES = {"rated": 1.6, "opinions": 1, "translations": 1.5, "sampled": 1.5, "mined": 1, "mined-2": 1}
_TEACHER_PASSES |= {"mined-3": 1, "written": 1.5, "written-2": 2, "written-3": 1.5, "written-4": 2, "word salad": 0.2}
_TEACHER_RATE, _TEACHER_FROZEN = 1.5e-4, 3  # Its first layers stay as they are.
_UNLABELLED = 170_000  # Sentences.
_AVERAGED_BEFORE = 6  # This round starts from the mean of the earlier rounds' weights, which overfits less than any.
_SWITCHED_FROM = 4  # The round.


def build(data: PublicData, labels: Path, work: Path, rounds: int) -> tuple[bytes, bytes]:
    """The graph and its vocabulary. Whatever an earlier run left in `work` is used again."""
    work.mkdir(parents=True, exist_ok=True)
    vocabulary = _vocabulary(data, work / "vocabulary.pt")
    subwords = SentencePieceProcessor(model_proto=vocabulary.model)
    network = Network(vocabulary.embeddings(), LAYERS, NEURONS, _OUTPUTS).eval()
    sample = _sample(data, subwords)
    for number, rate in enumerate(RATES[:rounds], 1):
        checkpoint = work / f"round-{number}.pt"
        if checkpoint.exists():
            network.load_state_dict(torch.load(checkpoint))
            continue
        torch.manual_seed(number)
        passes = {name: counts[number - 1] for name, counts in PASSES.items() if counts[number - 1]}
        makers = _sources(data, labels, number)
        sources = {name: _tokenised(makers[name](), subwords) for name in passes}
        if number == _AVERAGED_BEFORE:
            states = [torch.load(work / f"round-{earlier}.pt") for earlier in range(1, number)]
            network.load_state_dict({name: sum(own[name] for own in states) / len(states) for name in states[0]})
        if number == 1:
            network = _student(vocabulary, sample)
        elif "unlabelled" in sources:
            teacher = _fine_tuned_teacher(data, labels, vocabulary, work / "teacher.pt")
            add_soft_targets(sources["unlabelled"], teacher, network)
            _share_usefulness(teacher, sources["translations"])
        else:
            _share_usefulness(network, sources["translations"])
        wanted = [e for own in sources.values() for e, _ in own if e.embedded and not e.original]
        embeddings = embed((clause for e in wanted for clause in e.clauses), vocabulary, work / "embeddings.pt")
        training = [([t for t in sources[name] if not t.example.held_out], count) for name, count in passes.items()]
        for name, (own, count) in zip(passes, training, strict=True):
            print(f"Round {number}, {name}: {len(own):,} examples, {sum(t.tokens for t in own):,} tokens, x{count}")
        rng = random.Random(number)
        mixed = mix(training, rng)
        train(network, switch_codes(mixed, network.words, rng) if number >= _SWITCHED_FROM else mixed, embeddings, rate)
        torch.save(network.state_dict(), checkpoint)
        _print_figures(network, sources, embeddings)
    return export(network, vocabulary, sample), vocabulary.model


def _sources(data: PublicData, labels: Path, number: int) -> dict[str, Callable[[], Iterable[examples.Example]]]:
    """The first round learns from public data alone."""
    parallel = [labels / "sentences/parallel.txt"] if number > 1 else []
    return {
        "rated": lambda: examples.rated(data),
        "opinions": lambda: examples.opinions(data),
        "translations": lambda: examples.translations(data, parallel),
        "native": lambda: examples.native(data, random.Random(0)),
        "word salad": lambda: examples.word_salad(data, random.Random(number)),
        "keyword lists": lambda: examples.keyword_lists(data, random.Random(number)),
        "pages": lambda: examples.pages(data, labels / "pages.txt"),
        "unlabelled": lambda: unlabelled(data, random.Random(number), _UNLABELLED),
        "injuries": lambda: examples.injuries(data),
        "sampled": lambda: examples.labelled(data, [labels / "sentences/sampled.txt"]),
        "mined": lambda: examples.labelled(data, [labels / "sentences/mined.txt"]),
        "mined-2": lambda: examples.labelled(data, [labels / "sentences/mined-2.txt"]),
        "mined-3": lambda: examples.labelled(data, [labels / "sentences/mined-3.txt"]),
        "written": lambda: examples.written(sorted(labels.glob("written/*[a-z].txt"))),
        "written-2": lambda: examples.written(sorted(labels.glob("written/*-2.txt"))),
        "written-3": lambda: examples.written(sorted(labels.glob("written/*-3.txt"))),
        "written-4": lambda: examples.written(sorted(labels.glob("written/*-4.txt"))),
    }


def _tokenised(own: Iterable[examples.Example], subwords: SentencePieceProcessor) -> list[Tokenised]:
    return [
        Tokenised(example, [window for sentence in example.sentences for window in make_windows(subwords, sentence)])
        for example in own
        if example.sentences
    ]


def _vocabulary(data: PublicData, cache: Path) -> Vocabulary:
    if not cache.exists():
        rows = [*data.english_reviews[::3], *data.other_reviews[::2], *data.parallel, *data.parallel, *data.incidents]
        embeddings = teacher_weights()["embeddings.word_embeddings.weight"]
        torch.save(tuple(cut_vocabulary(teacher_subwords(), embeddings, (row["text"][:700] for row in rows))), cache)
    return Vocabulary(*torch.load(cache))


def _sample(data: PublicData, subwords: SentencePieceProcessor) -> list[list[int]]:
    """Sentences in every language, which decide what is pruned and the ranges of the quantised activations."""
    rng = random.Random(0)
    rows = [
        *rng.sample(data.english_reviews, 250),
        *rng.sample(data.other_reviews, 60),
        *rng.sample(data.parallel, 400),
    ]
    texts = _tokenised((examples.plain(row["text"][:400], row["lang"]) for row in rows), subwords)
    return [window.tokens for text in texts for window in text.windows]


def _student(vocabulary: Vocabulary, sample: list[list[int]]) -> Network:
    network = from_bert(teacher_weights(), vocabulary.embeddings(), LAYERS)
    prune(network, NEURONS, sample)
    return _with_head(network)


def _fine_tuned_teacher(data: PublicData, labels: Path, vocabulary: Vocabulary, checkpoint: Path) -> Network:
    """All twelve layers, on the English examples alone. It is too slow to ship, but it generalises better."""
    torch.manual_seed(0)
    network = _with_head(from_bert(teacher_weights(), vocabulary.embeddings(), TEACHER_LAYERS))
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint))
        return network
    for frozen in (network.positions, network.norm, network.layers[:_TEACHER_FROZEN]):
        frozen.requires_grad_(False)
    subwords, makers = SentencePieceProcessor(model_proto=vocabulary.model), _sources(data, labels, len(RATES))
    sources = {
        name: _tokenised((replace(e, embedded=False) for e in makers[name]() if e.language == "en"), subwords)
        for name in _TEACHER_PASSES
    }
    training = [([t for t in sources[name] if not t.example.held_out], n) for name, n in _TEACHER_PASSES.items()]
    train(network, mix(training, random.Random(0)), {}, _TEACHER_RATE)
    torch.save(network.state_dict(), checkpoint)
    _print_figures(network, sources, {})
    return network


def _print_figures(network: Network, sources: dict[str, list[Tokenised]], embeddings: dict[str, torch.Tensor]) -> None:
    for name, own in sources.items():
        if held_out := [text for text in own if text.example.held_out]:
            print(f"Held out, {name}:", measure(network, held_out, embeddings))


def _with_head(network: Network) -> Network:
    network.head = nn.Linear(WIDTH, _OUTPUTS)
    nn.init.normal_(network.head.weight, std=0.01)
    nn.init.constant_(network.head.bias[: outputs.TAG_COLUMNS.stop], _RARE)
    return network


def _share_usefulness(network: Network, translations: list[Tokenised]) -> None:
    """People rated English sentences only, so every language learns what the network says of the English text."""
    english = [text for text in translations if not text.example.original]
    values = predict_all(network, english).values[:, VALUES.index("usefulness")].tolist()
    for (example, _), value in zip(english, values, strict=True):
        example.values["usefulness"] = value
    for example, _ in translations:
        example.values["usefulness"] = (example.original or example).values["usefulness"]
