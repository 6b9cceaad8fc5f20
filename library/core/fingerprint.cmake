# Writes OUTPUT, the source of a fingerprint of the files that the file LIST names. Only their
# contents and names count, not their folders, so that every checkout agrees.
file(STRINGS ${LIST} paths ENCODING UTF-8)
set(entries "")
foreach(path IN LISTS paths)
  file(SHA256 ${path} digest)
  cmake_path(GET path FILENAME name)
  list(APPEND entries "${name} ${digest}")
endforeach()
list(SORT entries)
string(SHA256 digest "${entries}")
string(SUBSTRING ${digest} 0 32 digest)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${digest})
file(WRITE ${OUTPUT}
     "#include \"library/core/hash.h\"\nconst spvet::api::Hash spvet::api::kFingerprint{${bytes}};\n")
