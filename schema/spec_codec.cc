#include "schema/spec_codec.h"

#include <tuple>

namespace checkrook {
namespace {

constexpr std::tuple kSpecFields = {
    &MoveSpec::man,
    &MoveSpec::to_files,
    &MoveSpec::to_rank,
    &MoveSpec::capture,
    &MoveSpec::side,
    &MoveSpec::victim,
    &MoveSpec::checks,
    &MoveSpec::from_files,
    &MoveSpec::promotion,
    &MoveSpec::lettering,
    &MoveSpec::ranks_from_mover,
    &MoveSpec::marks_all_checks,
    &MoveSpec::man_home,
    &MoveSpec::form,
    &MoveSpec::from_rank,
    &MoveSpec::victim_home,
    &MoveSpec::heading,
    &MoveSpec::steps,
    &MoveSpec::tandem,
    &MoveSpec::en_passant,
    &MoveSpec::recapture,
    &MoveSpec::files_from_mover,
    &MoveSpec::mate_will_do,
};

template <class Field>
uint64_t FieldValue(Field field) {
  if constexpr (std::is_same_v<Field, std::optional<Colour>>) {
    return field.value_or(kWhite);
  } else if constexpr (sizeof(Field) == 1) {
    return static_cast<uint8_t>(field);
  } else {
    return field;
  }
}

template <class Field>
void SetField(uint64_t value, Field& field) {
  if constexpr (std::is_same_v<Field, std::optional<Colour>>) {
    field = value == 0 ? kWhite : kBlack;
  } else {
    field = static_cast<Field>(value);
  }
}

// Calls visit(bit, member pointer) for each field.
template <class Visit>
void ForEachSpecField(Visit visit) {
  uint64_t bit = 1;
  std::apply([&](auto... field) { ((visit(bit, field), bit <<= 1), ...); }, kSpecFields);
}

}  // namespace

void PutSpec(const MoveSpec& spec, std::string& out) {
  const MoveSpec blank;
  uint64_t stated = 0;
  std::string values;
  ForEachSpecField([&](uint64_t bit, auto field) {
    if (spec.*field == blank.*field) return;
    stated |= bit;
    PutVarint(FieldValue(spec.*field), values);
  });
  PutVarint(stated, out);
  out += values;
}

MoveSpec TakeSpec(ByteReader& bytes) {
  MoveSpec spec;
  const uint64_t stated = bytes.Varint((uint64_t{1} << std::tuple_size_v<decltype(kSpecFields)>)-1);
  ForEachSpecField([&](uint64_t bit, auto field) {
    if ((stated & bit) != 0) SetField(bytes.Varint(UINT32_MAX), spec.*field);
  });
  if (spec.lettering > Lettering::kMurray) bytes.Fail();
  return spec;
}

}  // namespace checkrook
