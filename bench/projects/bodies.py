"""The statements of a routine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from dice import NOUNS, VERBS
from expressions import Expressions
from layout import indented, section
from model import (
    COMBINER,
    INTEGER,
    NUMBERS,
    STRING,
    TABLE_SIZE,
    ClassType,
    EnumType,
    Routine,
    SetType,
    Type,
    Variable,
)

if TYPE_CHECKING:
    from units import UnitWriter

ROUTINE_BUDGET = 1500  # statements one call may run, roughly
OVERRIDE_BUDGET = 100


class Body:
    """One routine's statements. Locals are declared and initialised as they are needed."""

    def __init__(
        self, unit: UnitWriter, routine: Routine, outer: list[Variable], callees: list[Routine]
    ) -> None:
        self.unit, self.dice, self.routine = unit, unit.dice, routine
        self.outer = outer
        self.callees = callees
        self.budget = OVERRIDE_BUDGET if routine.directive == "override" else ROUTINE_BUDGET
        self.locals: list[Variable] = []
        self.counters: list[Variable] = []
        self.deepest_loop = 0
        self.repeats = 1
        self.cost = 0
        self.setup: list[str] = []
        self.nested: list[str] = []

    def own(self) -> list[Variable]:
        return self.routine.parameters + self.locals + self.counters

    def values(self) -> Expressions:
        return Expressions(self.dice, self.own() + self.outer)

    def declare(self, wanted: Type) -> Variable:
        local = Variable(self.unit.local_name(wanted, self.own() + self.outer), wanted)
        initial = Expressions(self.dice, self.routine.parameters + self.outer)
        if wanted is NUMBERS:
            self.setup.append(f"SetLength({local.name}, {TABLE_SIZE});")
        elif isinstance(wanted, ClassType):
            self.setup.append(f"{local.name} := {wanted.name}.Create({initial.operand()});")
        else:
            self.setup.append(f"{local.name} := {initial.of(wanted)};")
        self.locals.append(local)
        return local

    def local(self, wanted: Type, avoiding: Iterable[Variable] = ()) -> Variable:
        usable = [v for v in self.locals if v.type is wanted and v not in avoiding]
        return self.dice.choice(usable) if usable else self.declare(wanted)

    def call(self, callee: Routine, receiver: str = "") -> str:
        self.cost += callee.cost * self.repeats
        by_reference: dict[Variable, Variable] = {}
        for p in callee.parameters:
            if p.mode == "var" or p.type is NUMBERS or isinstance(p.type, ClassType):
                by_reference[p] = self.local(p.type, by_reference.values())
        free = [
            v
            for v in self.own()
            if v not in by_reference.values() and not isinstance(v.type, ClassType)
        ]
        values = Expressions(self.dice, free)
        actuals = [
            by_reference[p].name
            if p in by_reference
            else values.operand()
            if p.type is INTEGER
            else values.of(p.type)
            for p in callee.parameters
        ]
        text = receiver + callee.name + (f"({', '.join(actuals)})" if actuals else "")
        if callee.result:
            return f"{self.local(callee.result, by_reference.values()).name} := {text};"
        return text + ";"

    def affordable_call(self, callees: list[Routine], receiver: str = "") -> list[str]:
        for callee in self.dice.sample(callees, min(3, len(callees))):
            if self.cost + callee.cost * self.repeats <= self.budget:
                return [self.call(callee, receiver)]
        return self.assignment()

    def routine_call(self) -> list[str]:
        return self.affordable_call(self.callees)

    def method_call(self) -> list[str]:
        objects = [v for v in self.own() if isinstance(v.type, ClassType)]
        if not objects:
            return self.routine_call()
        target = self.dice.choice(objects)
        assert isinstance(target.type, ClassType)
        return self.affordable_call(target.type.methods, target.name + ".")

    def assignment(self) -> list[str]:
        self.local(INTEGER)
        values = self.values()
        target = self.dice.choice(
            [p for p in values.places if p.writable and not isinstance(p.type, ClassType)]
        )
        if target.type is NUMBERS:
            return [f"{target.name}[{values.index()}] := {values.integer()};"]
        if isinstance(target.type, SetType) and "." not in target.name and self.dice.chance(0.6):
            change = self.dice.choice(["Include", "Exclude"])
            return [f"{change}({target.name}, {values.of(target.type.element)});"]
        if target.type is INTEGER and self.dice.chance(0.1):
            combine = values.place(COMBINER) or "Larger"
            return [f"{target.name} := {combine}({values.operand()}, {values.operand()});"]
        value = values.of(target.type)
        return [f"{target.name} := {value};"] if value != target.name else self.assignment()

    def block(self, size: int) -> list[str]:
        lines: list[str] = []
        while size > 0:
            if self.dice.chance(0.06):
                lines.append(f"// {self.dice.sentence()}")
            share = (
                self.dice.randint(2, min(size, 12)) if size > 1 and self.dice.chance(0.45) else 1
            )
            self.cost += self.repeats
            lines += self.compound(share - 1) if share > 1 else self.simple()
            size -= share
        return lines

    def simple(self) -> list[str]:
        return self.dice.choices([self.assignment, self.routine_call, self.method_call], [6, 3, 2])[
            0
        ]()

    def compound(self, size: int) -> list[str]:
        forms = [self.if_statement] * 5 + [self.case_statement]
        if len(self.counters) < 2:
            forms += [self.for_loop, self.for_loop, self.while_loop]
        return self.dice.choice(forms)(size)

    def branch(self, size: int) -> list[str]:
        if size > 1:
            return ["begin", *indented(self.block(size)), "end;"]
        self.cost += self.repeats
        return indented(self.simple())

    def if_statement(self, size: int) -> list[str]:
        otherwise = size // 2 if self.dice.chance(0.5) else 0
        lines = [f"if {self.values().condition()} then", *self.branch(size - otherwise)]
        if otherwise:
            lines = [*lines[:-1], lines[-1].rstrip(";"), "else", *self.branch(otherwise)]
        return lines

    def case_statement(self, size: int) -> list[str]:
        number = self.local(INTEGER)
        selector = self.dice.choice(
            [number, *(p for p in self.values().places if isinstance(p.type, EnumType))]
        )
        if isinstance(selector.type, EnumType):
            subject, labels = selector.name, selector.type.members
        else:
            subject, labels = f"{selector.name} mod 12", ["0", "1, 2", "3..5", "6", "7..9"]
        labels = labels[: max(2, size)]
        arms = [
            line for label in labels for line in (f"{label}:", *self.branch(size // len(labels)))
        ]
        return [f"case {subject} of", *indented(arms), "else", *self.branch(1), "end;"]

    @contextmanager
    def loop(self, turns: int) -> Iterator[str]:
        self.counters.append(Variable("ij"[len(self.counters)], INTEGER, writable=False))
        self.deepest_loop = max(self.deepest_loop, len(self.counters))
        self.repeats *= turns
        yield self.counters[-1].name
        self.repeats //= turns
        self.counters.pop()

    def for_loop(self, size: int) -> list[str]:
        last = f"{self.values().operand()} mod {self.dice.randint(2, 6)}"
        with self.loop(4) as counter:
            span = self.dice.choice([f"0 to {last}", f"1 to {last}", f"{last} downto 0"])
            return [f"for {counter} := {span} do", *self.branch(size)]

    def while_loop(self, size: int) -> list[str]:
        start, stop = self.values().operand(), self.values().test()
        with self.loop(4) as counter:
            body = indented([*self.block(size), f"{counter} := {counter} div 10;"])
        if self.dice.chance(0.3):
            return [
                f"{counter} := {start};",
                "repeat",
                *body,
                f"until ({counter} = 0) or ({stop});",
            ]
        return [f"{counter} := {start};", f"while {counter} > 0 do", "begin", *body, "end;"]

    def nest(self) -> str:
        """Declare a nested routine that works on this one's locals, and return a call of it."""
        self.local(INTEGER)
        visible = self.own() + self.outer
        parameter = Variable(self.unit.local_name(INTEGER, visible), INTEGER)
        inner = Routine(
            self.dice.identifier(VERBS, NOUNS), [parameter], self.dice.choice([None, INTEGER])
        )
        body = Body(self.unit, inner, visible, self.callees)
        body.budget = self.budget // 4
        self.nested += ["", *indented(body.write(self.dice.skewed(3, 15)))]
        self.callees = [*self.callees, inner]
        return self.call(inner)

    def write(self, size: int, owner: str = "") -> list[str]:
        for _ in range(self.dice.randint(0, min(4, size // 2))):
            self.declare(self.unit.any_type())
        statements: list[str] = []
        if self.routine.directive == "override":
            statements.append(self.call(self.routine, "inherited "))
        while size > 5 and len(statements) < 3 and self.dice.chance(0.2):
            statements.append(self.nest())
        statements += self.block(size)
        if self.routine.result:
            statements.append(f"Result := {self.values().of(self.routine.result)};")
        else:
            statements.append(f"Note({self.values().of(self.dice.choice([INTEGER, STRING]))});")
        return self.finish(statements, owner)

    def finish(self, statements: list[str], owner: str = "") -> list[str]:
        self.routine.cost = self.cost + len(self.setup)
        frees = [f"{v.name}.Free;" for v in self.locals if isinstance(v.type, ClassType)]
        if frees:
            statements = ["try", *indented(statements), "finally", *indented(frees), "end;"]
        names: dict[Type, list[str]] = {INTEGER: list("ij"[: self.deepest_loop])}
        for v in self.locals:
            names.setdefault(v.type, []).append(v.name)
        declarations = [f"{', '.join(group)}: {t.name};" for t, group in names.items() if group]
        return [
            self.routine.heading(owner),
            *section("var", declarations),
            *self.nested,
            *([""] if self.nested else []),
            "begin",
            *indented(self.setup + statements),
            "end;",
        ]
