"""The network in PyTorch. `durak.bots.network` runs the same layers in integers."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from durak.engine.cards import RANKS

from .batch import FACT_INPUTS, OPTION_INPUTS, SUIT_INPUTS, Batch
from .sparse import BitLayer

SUIT, WIDE, NARROW, OPTION = 96, 256, 160, 64


class Outputs(NamedTuple):
    #: For each option of the batch.
    logits: Tensor
    #: The logit of not being the durak.
    value: Tensor
    #: What `Model.belief_of` works from.
    trump: Tensor
    plain: Tensor
    summary: Tensor


class Model(nn.Module):
    """The three plain suits share their weights, so what is learnt for one holds for all."""

    def __init__(self) -> None:
        super().__init__()
        self.trump = BitLayer(SUIT_INPUTS, SUIT)
        self.plain = BitLayer(SUIT_INPUTS, SUIT)
        self.facts = BitLayer(FACT_INPUTS, WIDE)
        self.first = nn.Linear(2 * SUIT, WIDE)
        self.second = nn.Linear(WIDE, NARROW)
        self.third = nn.Linear(NARROW, NARROW)
        self.fourth = nn.Linear(NARROW, NARROW)
        self.value = nn.Linear(NARROW, 1)
        self.belief = nn.Linear(NARROW, 2 * len(RANKS))
        self.belief_trump = nn.Linear(SUIT, len(RANKS))
        self.belief_plain = nn.Linear(SUIT, len(RANKS))
        # An option is described by its traits, its suit and the situation, then held to a taste.
        self.option_traits = BitLayer(OPTION_INPUTS, OPTION)
        self.option_trump = nn.Linear(SUIT, OPTION)
        self.option_plain = nn.Linear(SUIT, OPTION)
        self.situation = nn.Linear(NARROW, OPTION)
        self.taste = nn.Linear(NARROW, OPTION)
        for layer in (self.first, self.second):
            nn.init.kaiming_normal_(layer.weight)
        for layer in (self.taste, self.value):
            nn.init.zeros_(layer.weight)

    def forward(self, batch: Batch) -> Outputs:
        trump = self.trump(batch.suits[0]).relu_()
        plain = self.plain(batch.suits[1:].reshape(3 * len(trump), -1)).relu_()
        suits = torch.cat([trump, plain.view(3, -1, SUIT).sum(0)], dim=1)
        wide = self.first(suits).add_(self.facts(batch.facts)).relu_()
        summary = self.second(wide).relu_()
        summary = summary + self.third(summary).relu_()
        summary = summary + self.fourth(summary).relu_()

        by_suit = torch.cat([self.option_trump(trump), self.option_plain(plain)])
        in_context = (by_suit.view(4, -1, OPTION) + self.situation(summary)).view(-1, OPTION)
        described = in_context.index_select(0, batch.option_suits)
        described = described.add_(self.option_traits(batch.option_traits)).relu_()
        logits = (described * self.taste(summary).index_select(0, batch.owners)).sum(dim=1)
        return Outputs(logits, self.value(summary).squeeze(1), trump, plain, summary)

    def belief_of(self, outputs: Outputs) -> Tensor:
        """Logits of the rival holding each card: by suit, trumps first, then decision and rank."""
        trump, plain = self.belief(outputs.summary).chunk(2, dim=1)
        trump = trump + self.belief_trump(outputs.trump)
        plain = plain + self.belief_plain(outputs.plain).view(3, -1, len(RANKS))
        return torch.cat([trump[None], plain])


def log_softmax(logits: Tensor, batch: Batch) -> Tensor:
    """Of each decision's options."""
    owners, size = batch.owners, len(batch.facts)
    highest = torch.full((size,), -torch.inf).scatter_reduce_(0, owners, logits.detach(), "amax")
    logits = logits - highest.index_select(0, owners)
    totals = torch.zeros(size).index_add_(0, owners, logits.exp())
    return logits - totals.log().index_select(0, owners)
