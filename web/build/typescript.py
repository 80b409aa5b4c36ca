"""Turns Python's annotations into TypeScript's types. docs/architecture.md lists what it knows."""

import ast
import json
from collections.abc import Collection, Iterable, Iterator, Mapping

from declarations import Declaration, Module

_PLAIN = {
    "str": "string",
    "int": "number",
    "float": "number",
    "bool": "boolean",
    "object": "unknown",
    "Unchecked": "object",
    "UnsetType": "undefined",
    "Response": "unknown",
}


def union(members: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(members))


def shape(fields: Iterable[str]) -> str:
    """An object type. The empty one allows no key."""
    text = "\n".join(fields).replace("\n", "\n  ")
    return f"{{\n  {text}\n}}" if text else "Record<string, never>"


def values_of(constant: Declaration) -> list[object]:
    """The members of a tuple or a `Literal`, a dict's keys, or an enum's names in lower case."""

    def listed(value: ast.expr) -> list[object]:
        match value:
            case ast.BinOp(left, ast.BitOr(), right):
                return listed(left) + listed(right)
            case ast.Subscript(ast.Name("Literal"), members):
                return listed(members if isinstance(members, ast.Tuple) else ast.Tuple([members]))
            case ast.Name() if other := constant.module.find(value):
                return values_of(other)
        return list(ast.literal_eval(value))

    if isinstance(constant.node, ast.ClassDef):
        members = (node for node in constant.node.body if isinstance(node, ast.Assign))
        return [ast.unparse(member.targets[0]).lower() for member in members]
    return listed(constant.value)


class Types:
    """Gives the type of an annotation, and collects the definitions that it refers to."""

    def __init__(self, renamed: Mapping[str, str], left_out: Collection[str]) -> None:
        """`left_out` names the fields of dataclasses that may be absent, as "Class.field"."""
        self._renamed, self._left_out = renamed, left_out
        self._owners: dict[str, Declaration] = {}
        self.definitions: dict[str, str] = {}

    def of(self, module: Module, annotation: ast.expr | None) -> str:
        match annotation:
            case ast.Constant(None):
                return "null"
            case ast.Constant(str(quoted)):
                return self.of(module, ast.parse(quoted, mode="eval").body)
            case ast.Name(name) if name in _PLAIN:
                return _PLAIN[name]
            case ast.BinOp(left, ast.BitOr(), right):
                return union([self.of(module, left), self.of(module, right)])
            case ast.Subscript(ast.Name(generic), inside):
                parts = inside.elts if isinstance(inside, ast.Tuple) else [inside]
                if found := self._generic(module, generic, parts):
                    return found
            case ast.Name() | ast.Attribute() if declaration := module.find(annotation):
                return self.named(declaration)
        text = ast.unparse(annotation) if annotation else "a missing annotation"
        raise TypeError(f"{module.name}: the page can have no type for {text}")

    def _generic(self, module: Module, generic: str, parts: list[ast.expr]) -> str | None:
        match generic, parts:
            case "Literal", _:
                return union(json.dumps(ast.literal_eval(part)) for part in parts)
            case ("Fields" | "NotRequired", [inner]) | ("Annotated", [inner, ast.Call()]):
                return self.of(module, inner)
            case "Annotated", [_, ast.Subscript() as exact]:
                return self.of(module, exact)
            case "Annotated", [_, ast.Name() as name] if found := module.find(name):
                if found.derives_from("TypedDict"):
                    return self.named(found)
                return union(map(json.dumps, values_of(found)))
            case "Sequence" | "frozenset", [item]:
                return f"ReadonlyArray<{self.of(module, item)}>"
            case ("list", [item]) | ("tuple", [item, ast.Constant()]):
                inner_type = self.of(module, item)
                return f"({inner_type})[]" if " | " in inner_type else f"{inner_type}[]"
            case "tuple", _:
                return f"[{', '.join(self._place(module, part) for part in parts)}]"
            case "dict" | "Mapping", [key, value]:
                record = f"Record<{self.of(module, key)}, {self.of(module, value)}>"
                is_text = ast.unparse(key) in ("str", "CardName")
                return record if is_text else f"Partial<{record}>"
        return None

    def _place(self, module: Module, part: ast.expr) -> str:
        if isinstance(part, ast.Starred):
            return f"...{self.of(module, part.value)}"
        return self.of(module, part)

    def named(self, declaration: Declaration) -> str:
        """`PlayerDict`, the JSON form of `Player`, is `Player` on the page."""
        name = self._renamed.get(declaration.name, declaration.name.removesuffix("Dict"))
        if name not in self._owners:
            self._owners[name] = declaration
            self.definitions[name] = self._define(name, declaration)
        elif (owner := self._owners[name]) != declaration:
            raise TypeError(f"{owner.module.name} and {declaration.module.name} both have a {name}")
        return name

    def _define(self, name: str, declaration: Declaration) -> str:
        module, node = declaration.module, declaration.node
        if isinstance(node, ast.ClassDef):
            about, body = ast.get_docstring(node) or "", shape(self.fields(declaration).values())
        else:
            about, body = module.comment_above(node), self.of(module, declaration.value)
        origin = f"{about} (`{module.name}.{declaration.name}`)"
        return f"{_comment(origin)}export type {name} = {body};"

    def fields(self, declaration: Declaration, *, as_input: bool = False) -> dict[str, str]:
        """A line for each field of a class. Input may leave out a field that has a default."""
        module, node = declaration.module, declaration.node
        assert isinstance(node, ast.ClassDef)
        options = {keyword.arg: keyword.value for keyword in node.keywords}
        keys = ast.literal_eval(options["rename"]) if "rename" in options else {}
        lines: dict[str, str] = {}
        for base in declaration.bases():
            lines |= self.fields(base, as_input=as_input)
        for field in (each for each in node.body if isinstance(each, ast.AnnAssign)):
            name = ast.unparse(field.target)
            optional = (
                "total" in options
                or f"{node.name}.{name}" in self._left_out
                or ast.unparse(field.annotation).startswith("NotRequired[")
                or (field.value is not None and as_input)
            )
            line = f"{keys.get(name, name)}{'?' * optional}: {self.of(module, field.annotation)};"
            lines[name] = _comment(module.comment_above(field)) + line
        return lines

    def parameters(self, function: Declaration) -> Iterator[str]:
        """A line for each parameter. Bytes travel apart from the JSON, and are left out."""
        assert isinstance(function.node, ast.FunctionDef)
        signature = function.node.args
        required = len(signature.args) - len(signature.defaults)
        for index, parameter in enumerate(signature.args):
            if parameter.annotation is None or ast.unparse(parameter.annotation) != "bytes":
                kind = self.of(function.module, parameter.annotation)
                yield f"{parameter.arg}{'?' * (index >= required)}: {kind};"

    def result(self, function: Declaration) -> str:
        assert isinstance(function.node, ast.FunctionDef | ast.AsyncFunctionDef)
        return self.of(function.module, function.node.returns)


def _comment(text: str) -> str:
    return f"/** {' '.join(text.split())} */\n" if text else ""
