// A MoveSpec in bytes: a varint with a bit for each field that says something, then those fields as
// varints. Fields are numbered in spec_codec.cc, and new ones go at the end.
#ifndef CHECKROOK_SCHEMA_SPEC_CODEC_H_
#define CHECKROOK_SCHEMA_SPEC_CODEC_H_

#include <string>

#include "notation/move_spec.h"
#include "schema/bytes.h"

namespace checkrook {

void PutSpec(const MoveSpec& spec, std::string& out);
MoveSpec TakeSpec(ByteReader& bytes);

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_SPEC_CODEC_H_
