"""A unit in the style of a business application.

Its checksum is the same on every target because the code keeps to these rules:
  - stored integers stay in 0..9999 and intermediate ones fit 31 bits; reals are exact;
  - a call with side effects is never an operand, so evaluation order does not matter;
  - var and const arguments are distinct locals of the caller, so nothing is aliased;
  - a routine calls only earlier routines, within a budget, so the run is short.
"""

import re

from bodies import Body
from dice import ADJECTIVES, NOUNS, UNIT_ROLES, VERBS, Dice
from expressions import Expressions
from layout import indented, section, uses_clause
from model import (
    BOOLEAN,
    COMBINER,
    INTEGER,
    NUMBERS,
    REAL,
    STRING,
    ClassType,
    EnumType,
    RecordType,
    Routine,
    SetType,
    Type,
    Unit,
    Variable,
)

LOCAL_NAMES = {
    INTEGER: "Amount Total Limit Offset Score Width Level Steps Margin Weight Extent Spread",
    BOOLEAN: "Found Done Changed Allowed Strictly",
    STRING: "Caption Prefix Suffix Summary Title Remark",
    REAL: "Ratio Share Factor",
    NUMBERS: "Values Counts Totals",
    COMBINER: "Combine Pick",
}


class UnitWriter:
    """One unit: its types, classes and routines, and a procedure that runs them all."""

    def __init__(self, dice: Dice, uses: list[Unit], homes: dict[str, str]) -> None:
        self.dice = dice
        self.homes = homes  # the unit that exports each identifier, across the project
        self.unit = Unit(dice.identifier(ADJECTIVES, NOUNS, UNIT_ROLES))
        self.types = [t for used in uses for t in used.types]
        self.callees = [r for used in uses for r in used.routines]
        self.constants = [c for used in uses for c in used.constants]
        self.globals: list[Variable] = []
        self.type_lines: list[str] = []
        self.constant_lines: list[str] = []
        self.heading_lines: list[str] = []
        self.code: list[str] = []
        self.untested: list[tuple[Routine, ClassType | None]] = []
        self.tests: list[str] = []

    def plain_type(self) -> Type:
        """A type for a field or a result."""
        declared = [t for t in self.types if isinstance(t, (EnumType, SetType))]
        if declared and self.dice.chance(0.25):
            return self.dice.choice(declared)
        return self.dice.choices([INTEGER, STRING, BOOLEAN, REAL], [10, 5, 3, 1])[0]

    def any_type(self) -> Type:
        if self.dice.chance(0.4):
            return self.dice.choice(self.dice.choice([self.types, self.unit.types or self.types]))
        return self.dice.choices([self.plain_type(), NUMBERS, COMBINER], [30, 3, 1])[0]

    def local_name(self, wanted: Type, in_scope: list[Variable]) -> str:
        pool = LOCAL_NAMES.get(wanted, "Source Target Item Other Origin Candidate").split()
        taken = {v.name for v in in_scope}
        free = [name for name in pool if name not in taken]
        return (
            self.dice.choice(free)
            if free
            else next(n for i in range(2, 999) if (n := f"{pool[0]}{i}") not in taken)
        )

    def publish(self, *names: str) -> None:
        self.homes.update(dict.fromkeys(names, self.unit.name))

    def units_named_in(self, lines: list[str]) -> set[str]:
        words = set(re.findall(r"\w+", "\n".join(lines)))
        return {self.homes[word] for word in words if word in self.homes} - {self.unit.name}

    def export(self, declared: Type, lines: list[str]) -> None:
        self.publish(declared.name)
        self.types.append(declared)
        self.unit.types.append(declared)
        self.type_lines += [*lines, ""]

    def add_constant(self) -> None:
        constant = Variable(
            self.dice.identifier(["Max", "Min"], ADJECTIVES, NOUNS), INTEGER, writable=False
        )
        self.constant_lines.append(f"{constant.name} = {self.dice.randrange(1, 1000)};")
        self.publish(constant.name)
        self.constants.append(constant)
        self.unit.constants.append(constant)

    def add_enum(self) -> None:
        stem = self.dice.identifier(ADJECTIVES, NOUNS, ["Kind", "State", "Option"])
        prefix = "".join(letter for letter in stem if letter.isupper()).lower()
        words = self.dice.sample(ADJECTIVES, self.dice.randint(3, 9))
        enum = EnumType(
            "T" + stem, [self.dice.identifier([prefix + word]) for word in words], stem + "Names"
        )
        self.export(enum, [f"{enum.name} = ({', '.join(enum.members)});"])
        self.publish(enum.captions, *enum.members)
        captions = ", ".join(f"'{word.lower()}'" for word in words)
        self.constant_lines.append(f"{enum.captions}: array[{enum.name}] of string = ({captions});")
        if self.dice.chance(0.6):
            self.export(SetType(enum.name + "Set", enum), [f"{enum.name}Set = set of {enum.name};"])

    def add_record(self) -> None:
        stem = self.dice.identifier(ADJECTIVES, NOUNS, ["Info", "Data", "Row"])
        fields = [
            Variable(name, self.plain_type())
            for name in self.dice.sample(NOUNS, self.dice.randint(2, 7))
        ]
        record = RecordType("T" + stem, fields, "Make" + stem)
        self.export(
            record,
            [
                f"{record.name} = record",
                *indented(f"{f.name}: {f.type.name};" for f in fields),
                "end;",
            ],
        )
        maker = Routine(record.maker, [Variable("Key", INTEGER)], record)
        values = Expressions(self.dice, maker.parameters)
        self.publish(maker.name)
        self.heading_lines.append(maker.heading())
        assignments = [f"Result.{f.name} := {values.of(f.type)};" for f in fields]
        self.code += [maker.heading(), "begin", *indented(assignments), "end;", ""]
        self.untested.append((maker, None))

    def signature(self, name: str, count: int) -> Routine:
        parameters: list[Variable] = []
        for _ in range(count):
            kind = self.any_type()
            constant = kind in (STRING, NUMBERS) or isinstance(kind, RecordType)
            variable = (
                kind in (INTEGER, STRING) or isinstance(kind, RecordType)
            ) and self.dice.chance(0.2)
            mode = "var" if variable else "const" if constant else ""
            parameters.append(
                Variable(self.local_name(kind, parameters), kind, mode != "const", mode)
            )
        return Routine(name, parameters, self.plain_type() if self.dice.chance(0.6) else None)

    def implement(self, routine: Routine, owner: ClassType | None = None) -> None:
        outer = self.dice.sample(self.constants, 1) + (
            owner.fields if owner else self.dice.sample(self.globals, 1)
        )
        callees = self.callees[-8:] + self.dice.sample(self.callees, min(8, len(self.callees)))
        if owner and routine.directive != "override":
            callees += owner.methods
        if self.dice.chance(0.4):
            self.code.append(f"{{ {self.dice.sentence()} {self.dice.sentence()} }}")
        body = Body(self, routine, outer, callees)
        self.code += [*body.write(self.dice.skewed(5, 70), owner.name + "." if owner else ""), ""]
        self.untested.append((routine, owner))

    def add_routine(self) -> None:
        name = self.dice.identifier(VERBS, ADJECTIVES, NOUNS)
        counts = self.dice.sample(range(1, 5), self.dice.choices([1, 2, 3], [20, 2, 1])[0])
        public = self.dice.chance(0.6)
        for count in counts:
            routine = self.signature(name, count)
            routine.directive = "overload" if len(counts) > 1 else ""
            self.implement(routine)
            self.callees.append(routine)
            if public:
                self.publish(name)
                self.heading_lines.append(routine.declaration())
                self.unit.routines.append(routine)

    def add_class(self) -> None:
        bases = [t for t in self.types if isinstance(t, ClassType) and t.depth < 4]
        base = (
            self.dice.choice(bases)
            if bases and self.dice.chance(0.5)
            else ClassType("TObject", [], [], [], 0)
        )
        names = [self.dice.identifier(ADJECTIVES, NOUNS) for _ in range(self.dice.randint(2, 6))]
        properties = [Variable(name, self.plain_type()) for name in names]
        fields = [Variable("F" + p.name, p.type) for p in properties]
        name = "T" + self.dice.identifier(
            ADJECTIVES, NOUNS, ["List", "Manager", "Builder", "View", "Cache"]
        )
        owner = ClassType(
            name,
            base.fields + fields,
            base.properties + properties,
            list(base.methods),
            base.depth + 1,
        )
        values = Expressions(self.dice, [Variable("Key", INTEGER)])
        self.code += [
            f"{{ {name} }}",
            "",
            f"constructor {name}.Create(Key: Integer);",
            "begin",
            "  inherited Create(Key);" if base.depth else "  inherited Create;",
            *(f"  {f.name} := {values.of(f.type)};" for f in fields),
            "end;",
            "",
        ]
        methods = [
            Routine(m.name, m.parameters, m.result, "override", m.cost)
            for m in base.methods
            if m.directive == "virtual" and self.dice.chance(0.5)
        ]
        for method in methods:
            self.implement(method, owner)
        for _ in range(self.dice.skewed(5, 25)):
            method = self.signature(
                self.dice.identifier(VERBS, ADJECTIVES, NOUNS), self.dice.randint(0, 3)
            )
            method.directive = "virtual" if self.dice.chance(0.35) else ""
            self.implement(method, owner)
            methods.append(method)
            owner.methods.append(method)
        self.export(
            owner,
            [
                f"{name} = class({base.name})",
                *section("protected", [f"{f.name}: {f.type.name};" for f in fields]),
                *section(
                    "public",
                    [
                        "constructor Create(Key: Integer);",
                        *(m.declaration() for m in methods),
                        *(
                            f"property {p.name}: {p.type.name} read F{p.name} write F{p.name};"
                            for p in properties
                        ),
                    ],
                ),
                "end;",
            ],
        )

    def add_test(self) -> None:
        """A procedure that calls each routine written since the last one and notes the results."""
        test = Routine(f"Test{self.unit.name}{len(self.tests) + 1}", [], None)
        body = Body(self, test, [], [])
        statements = [
            body.call(r, body.local(owner).name + "." if owner else "")
            for r, owner in self.untested
        ]
        statements += [f"Note({v.name});" for v in body.locals if v.type in (INTEGER, STRING)]
        self.code += [*body.finish(statements), ""]
        self.tests.append(test.name)
        self.untested = []

    def write(self, size: int) -> list[str]:
        for add in (self.add_constant, self.add_enum, self.add_record):
            for _ in range(self.dice.randint(1, 2 + size // 500)):
                add()
        self.globals = [
            Variable(self.dice.identifier(ADJECTIVES, NOUNS, ["Count"]), INTEGER) for _ in range(3)
        ]
        class_share = self.dice.choice([0, 0.1, 0.3, 0.8])
        while len(self.code) + len(self.type_lines) + len(self.heading_lines) < size:
            (self.add_class if self.dice.chance(class_share) else self.add_routine)()
            if len(self.untested) >= 15:
                self.add_test()
        if self.untested:
            self.add_test()
        run = f"procedure Run{self.unit.name};"
        public = self.units_named_in(self.type_lines + self.heading_lines)
        private = self.units_named_in(self.code) - public
        return [
            f"{{ {self.dice.sentence()} }}",
            f"unit {self.unit.name};",
            "",
            "{$mode objfpc}{$H+}",
            "",
            "interface",
            "",
            *uses_clause(["Support", *sorted(public)]),
            *section("type", self.type_lines),
            *section("const", self.constant_lines),
            "",
            *self.heading_lines,
            run,
            "",
            "implementation",
            "",
            *uses_clause(sorted(private)),
            *section("var", [f"{v.name}: {v.type.name};" for v in self.globals]),
            "",
            *self.code,
            run,
            "begin",
            *(f"  {test};" for test in self.tests),
            "end;",
            "",
            "initialization",
            *(f"  {v.name} := {self.dice.randrange(100)};" for v in self.globals),
            "end.",
        ]
