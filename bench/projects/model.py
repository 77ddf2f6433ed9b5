"""What a generated unit declares: types, variables and routines."""

from __future__ import annotations

from dataclasses import dataclass, field

LARGEST_STORED = 9999
TABLE_SIZE = 16


@dataclass(eq=False)
class Type:
    name: str


@dataclass(eq=False)
class EnumType(Type):
    members: list[str]
    captions: str  # the constant array that holds a string for each member


@dataclass(eq=False)
class SetType(Type):
    element: EnumType


@dataclass(eq=False)
class RecordType(Type):
    fields: list[Variable]
    maker: str


@dataclass(eq=False)
class ClassType(Type):
    fields: list[Variable]
    properties: list[Variable]
    methods: list[Routine]
    depth: int


@dataclass(eq=False)
class Variable:
    name: str
    type: Type
    writable: bool = True
    mode: str = ""


@dataclass(eq=False)
class Routine:
    name: str
    parameters: list[Variable]
    result: Type | None
    directive: str = ""
    cost: int = 0

    def heading(self, owner: str = "") -> str:
        formals = "; ".join(f"{p.mode} {p.name}: {p.type.name}".strip() for p in self.parameters)
        signature = owner + self.name + (f"({formals})" if formals else "")
        if self.result:
            return f"function {signature}: {self.result.name};"
        return f"procedure {signature};"

    def declaration(self) -> str:
        return self.heading() + (f" {self.directive};" if self.directive else "")


@dataclass(eq=False)
class Unit:
    name: str
    types: list[Type] = field(default_factory=list)
    constants: list[Variable] = field(default_factory=list)
    routines: list[Routine] = field(default_factory=list)


INTEGER, BOOLEAN, STRING, REAL = Type("Integer"), Type("Boolean"), Type("string"), Type("Double")
NUMBERS, COMBINER = Type("TNumbers"), Type("TCombiner")
