"""Expressions that have the same value on every target."""

from dice import Dice
from model import (
    BOOLEAN,
    COMBINER,
    INTEGER,
    LARGEST_STORED,
    NUMBERS,
    REAL,
    STRING,
    TABLE_SIZE,
    ClassType,
    EnumType,
    RecordType,
    SetType,
    Type,
    Variable,
)


class Expressions:
    """Side-effect-free expressions over a set of variables."""

    def __init__(self, dice: Dice, variables: list[Variable]) -> None:
        self.dice = dice
        self.places = list(variables)
        for v in variables:
            if isinstance(v.type, RecordType):
                self.places += [
                    Variable(f"{v.name}.{f.name}", f.type, v.writable) for f in v.type.fields
                ]
            elif isinstance(v.type, ClassType):
                self.places += [
                    Variable(f"{v.name}.{p.name}", p.type, v.writable) for p in v.type.properties
                ]

    def place(self, wanted: Type) -> str | None:
        names = [p.name for p in self.places if p.type is wanted]
        return self.dice.choice(names) if names else None

    def operand(self) -> str:
        """An integer in 0..LARGEST_STORED."""
        usable = [
            p
            for p in self.places
            if p.type in (INTEGER, STRING, REAL, NUMBERS) or isinstance(p.type, EnumType)
        ]
        if not usable or self.dice.chance(0.12):
            return str(self.dice.randrange(1, 200))
        p = self.dice.choice(usable)
        if p.type is INTEGER:
            return p.name
        if p.type is STRING:
            return f"{self.dice.choice(['Length', 'HashOf'])}({p.name})"
        if p.type is REAL:
            return f"(Trunc({p.name}) mod 1000)"
        if p.type is NUMBERS:
            return f"{p.name}[{self.index()}]"
        return f"Ord({p.name})"

    def index(self) -> str:
        return f"{self.place(INTEGER) or self.dice.randrange(100)} mod {TABLE_SIZE}"

    def integer(self) -> str:
        a, b, c = self.operand(), self.operand(), self.operand()
        small, modulus = self.dice.randrange(2, 12), self.dice.randrange(100, LARGEST_STORED)
        return self.dice.choice(
            [
                a,
                a,
                f"{a} div {small}",
                f"Abs({a} - {b})",
                f"({a} + {b}) div 2",
                f"Larger({a}, {b})",
                f"({a} + {b}) mod {modulus}",
                f"({a} * {small} + {b}) mod {modulus}",
                f"({a} * {b} + {c}) mod {modulus}",
                f"({a} xor {b}) and $FFF",
                f"Smaller({a} + {b}, {modulus})",
            ]
        )

    def test(self) -> str:
        p = self.dice.choice(self.places) if self.places else Variable("", INTEGER)
        if p.type is BOOLEAN:
            return self.dice.choice([p.name, f"not {p.name}"])
        if p.type is STRING:
            return self.dice.choice(
                [f"{p.name} <> ''", f"Pos('{self.dice.choice('aeiou')}', {p.name}) > 0"]
            )
        if isinstance(p.type, EnumType):
            first, second = self.dice.sample(p.type.members, 2)
            return self.dice.choice([f"{p.name} = {first}", f"{p.name} in [{first}, {second}]"])
        if isinstance(p.type, SetType):
            return f"{self.of(p.type.element)} in {p.name}"
        return f"{self.operand()} {self.dice.choice(['<', '>', '<=', '>=', '<>'])} {self.operand()}"

    def condition(self) -> str:
        if self.dice.chance(0.7):
            return self.test()
        return f"({self.test()}) {self.dice.choice(['and', 'or'])} ({self.test()})"

    def string(self) -> str:
        literal = f"'{self.dice.phrase()}'"
        known = self.place(STRING) or literal
        captions = [
            f"{p.type.captions}[{p.name}]" for p in self.places if isinstance(p.type, EnumType)
        ]
        return self.dice.choice(
            [
                literal,
                known,
                f"{literal} + NumberText({self.operand()})",
                f"Copy({known}, 1, {self.dice.randrange(4, 20)}) + ', ' + {literal}",
                *captions[:2],
            ]
        )

    def of(self, wanted: Type) -> str:
        known = self.place(wanted)
        if wanted is INTEGER:
            return self.integer()
        if wanted is BOOLEAN:
            return self.condition()
        if wanted is STRING:
            return self.string()
        if wanted is REAL:
            return (f"{known} + " if known else "") + f"{self.operand()} * 0.25"
        if wanted is COMBINER:
            return self.dice.choice(["@Smaller", "@Larger"])
        if isinstance(wanted, EnumType):
            computed = f"{wanted.name}({self.operand()} mod {len(wanted.members)})"
            return self.dice.choice([known or computed, self.dice.choice(wanted.members)])
        if isinstance(wanted, SetType):
            literal = "[" + ", ".join(self.dice.sample(wanted.element.members, 2)) + "]"
            return f"{known} {self.dice.choice('+-*')} {literal}" if known else literal
        assert isinstance(wanted, RecordType)
        return known if known and self.dice.chance(0.5) else f"{wanted.maker}({self.operand()})"
