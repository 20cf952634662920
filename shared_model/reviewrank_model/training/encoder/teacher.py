"""The teacher: its weights, which the student starts from, and its embeddings, which the student learns."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from sentencepiece import SentencePieceProcessor
from torch import Tensor

from ...encoder.outputs import EMBEDDING_SIZE
from ...encoder.runtime import Runtime
from ...encoder.subwords import make_windows
from .export import export
from .network import from_bert
from .vocabulary import Vocabulary

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEACHER_LAYERS = 12


def teacher_weights() -> dict[str, Tensor]:
    return dict(load_file(hf_hub_download(TEACHER, "model.safetensors")))


def teacher_subwords() -> bytes:
    return Path(hf_hub_download(TEACHER, "sentencepiece.bpe.model")).read_bytes()


def embed(clauses: Iterable[str], vocabulary: Vocabulary, cache: Path) -> dict[str, Tensor]:
    """Each clause's embedding, on the principal axes of the clauses that were first asked for."""
    state = torch.load(cache) if cache.exists() else {"clauses": [], "vectors": torch.empty(0, EMBEDDING_SIZE).half()}
    if new := sorted(set(clauses) - set(state["clauses"])):
        vectors = _run_teacher(new, vocabulary)
        if "axes" not in state:
            state["centre"], state["axes"] = vectors.mean(0), torch.linalg.eigh(vectors.T.cov())[1][:, -EMBEDDING_SIZE:]
        state["clauses"] += new
        state["vectors"] = torch.cat([state["vectors"], ((vectors - state["centre"]) @ state["axes"]).half()])
        torch.save(state, cache)
    return dict(zip(state["clauses"], state["vectors"], strict=True))


def _run_teacher(clauses: Sequence[str], vocabulary: Vocabulary) -> Tensor:
    subwords = SentencePieceProcessor(model_proto=vocabulary.model)
    sequences = [[*make_windows(subwords, [clause])[0].tokens, subwords.eos_id()] for clause in clauses]
    teacher = from_bert(teacher_weights(), vocabulary.embeddings(), TEACHER_LAYERS)
    runtime = Runtime(export(teacher, vocabulary, sequences[:: len(sequences) // 500 + 1]))
    vectors = np.stack(runtime.run(sequences, lambda _, states: list(states.mean(axis=1))))
    return torch.nn.functional.normalize(torch.from_numpy(vectors))
