"""Vector arithmetic for kernels, so that speed does not rest on what LLVM can prove of a loop.

A `Lanes` value is 64 bytes of one float type: 8 float64 or 16 float32. LLVM maps it to one
AVX-512 register, two AVX2 registers or four NEON ones. Lanes support + - * /. Offsets
count elements from the start of a C-contiguous array, and are not checked.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

BYTES = 64
DOUBLES = 8
SINGLES = 16
DUST = 1e-15  # Added to sums of singles, because some processors crawl on subnormal numbers.


def aligned(size: int, dtype: type[np.floating[Any]] = np.float64) -> NDArray[Any]:
    """Uninitialised scratch space that begins on a cache line."""
    spare = np.empty(size + SINGLES, dtype)
    skip = -spare.ctypes.data % BYTES // spare.itemsize
    return spare[skip : skip + size]


class _Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        self.count = BYTES * 8 // dtype.bitwidth
        super().__init__(f"Lanes({dtype})")


class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _Lanes) -> None:
        element = manager.lookup(lanes.dtype).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(element, lanes.count))


register_model(_Lanes)(_Model)


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any) -> Any:
    return builder.gep(context.make_array(kind)(context, builder, array).data, [offset])


def _pack(builder: Any, vector: Any, values: list[Any]) -> Any:
    packed = ir.Constant(vector, ir.Undefined)
    for lane, value in enumerate(values):
        packed = builder.insert_element(packed, value, ir.IntType(32)(lane))
    return packed


def _load(typing: Any, array: Any, offset: Any) -> Any:
    """The lanes that begin at `array[offset]`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = context.get_value_type(signature.return_type)
        address = _address(context, builder, array, *args)
        return builder.load(builder.bitcast(address, vector.as_pointer()), align=4)

    return _Lanes(array.dtype)(array, types.intp), emit


def _store(typing: Any, array: Any, offset: Any, lanes: Any) -> Any:
    """Write lanes from `array[offset]` on."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = _address(context, builder, array, args[0], args[1])
        builder.store(args[2], builder.bitcast(address, args[2].type.as_pointer()), align=4)

    return types.void(array, types.intp, _Lanes(array.dtype)), emit


def _broadcast(typing: Any, array: Any, value: Any) -> Any:
    """`value` in every lane, in the type of `array`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = context.get_value_type(signature.return_type)
        return _pack(builder, vector, [args[1]] * vector.count)

    return _Lanes(array.dtype)(array, array.dtype), emit


def _gather(typing: Any, array: Any, offset: Any, places: Any, first: Any, stride: Any) -> Any:
    """Lane i holds `array[offset + stride * places[first + i]]`; `places` is unsigned."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = context.get_value_type(signature.return_type)
        base = _address(context, builder, array, args[0], args[1])
        index = _address(context, builder, places, args[2], args[3])
        values = []
        for lane in range(vector.count):
            place = builder.load(builder.gep(index, [cgutils.intp_t(lane)]))
            place = builder.mul(builder.zext(place, cgutils.intp_t), args[4])
            values.append(builder.load(builder.gep(base, [place])))
        return _pack(builder, vector, values)

    return _Lanes(array.dtype)(array, types.intp, places, types.intp, types.intp), emit


def _moved(typing: Any, tables: Any, offset: Any, first: Any) -> Any:
    """Bit i is set where `tables[offset + i]` is not `first + i`, for eight int64 entries."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = ir.VectorType(ir.IntType(64), DOUBLES)
        address = _address(context, builder, tables, args[0], args[1])
        entries = builder.load(builder.bitcast(address, vector.as_pointer()), align=8)
        squares = _pack(builder, vector, [args[2]] * DOUBLES)
        squares = builder.add(squares, ir.Constant(vector, list(range(DOUBLES))))
        bits = builder.bitcast(builder.icmp_signed("!=", entries, squares), ir.IntType(DOUBLES))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(tables, types.intp, types.int64), emit


def _lowest_bit(typing: Any, bits: Any) -> Any:
    """The position of the lowest set bit."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.true_bit)

    return types.int64(types.int64), emit


def _lanes_in(typing: Any, array: Any) -> Any:
    """How many lanes a value of the type of `array` has, as a constant."""
    return types.intp(array), lambda *_: cgutils.intp_t(_Lanes(array.dtype).count)


def _absolute(typing: Any, lanes: Any) -> Any:
    """The absolute value of each lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = args[0].type
        name = f"llvm.fabs.v{vector.count}f{lanes.dtype.bitwidth}"
        kind = ir.FunctionType(vector, [vector])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)

    return lanes(lanes), emit


def _any_lane(typing: Any, lanes: Any) -> Any:
    """Whether any lane is above 0."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        positive = builder.fcmp_ordered(">", args[0], ir.Constant(args[0].type, None))
        bits = builder.bitcast(positive, ir.IntType(lanes.count))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(lanes), emit


def _above(typing: Any, lanes: Any, limits: Any) -> Any:
    """1 in each lane that is above its limit, and 0 in the others."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        one, zero = (ir.Constant(args[0].type, [value] * lanes.count) for value in (1.0, 0.0))
        return builder.select(builder.fcmp_ordered(">", *args), one, zero)

    return lanes(lanes, lanes), emit


load = intrinsic(_load)
store = intrinsic(_store)
broadcast = intrinsic(_broadcast)
lanes_in = intrinsic(_lanes_in)
gather = intrinsic(_gather)
moved = intrinsic(_moved)
lowest_bit = intrinsic(_lowest_bit)
absolute = intrinsic(_absolute)
any_lane = intrinsic(_any_lane)
above = intrinsic(_above)


def _define(operation: Any, instruction: str) -> None:
    def typer(context: Any) -> Any:
        return lambda a, b: a if isinstance(a, _Lanes) and a == b else None

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return getattr(builder, instruction)(*args, flags=["contract"])

    type_callable(operation)(typer)
    lower_builtin(operation, _Lanes, _Lanes)(emit)


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define(getattr(operator, _name), _instruction)
    _define(getattr(operator, f"i{_name}"), _instruction)
