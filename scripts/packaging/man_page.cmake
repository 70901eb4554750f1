# Turns a program's --help, and that of each of its commands, into a man page, so that the two
# cannot drift apart. It runs at install time.

function(read_help result)
  execute_process(COMMAND ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}") # or it would be read as a request
  set(${result} "${help}" PARENT_SCOPE)
endfunction()

# Headings become `heading` requests, and the indented lines become examples or tagged paragraphs.
function(format_help variable heading)
  set(text "${${variable}}")
  string(REGEX MATCH "\nExamples:\n((  [^\n]*\n)+)" found "${text}")
  string(REGEX REPLACE "(^|\n)  " "\\1" examples "${CMAKE_MATCH_1}")
  string(REPLACE "${found}" "\nExamples:\n.EX\n${examples}.EE\n" text "${text}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)  +" "\n.TP\n.B \\1\n" text "${text}")
  string(REGEX REPLACE "\n  (\\\\-[^\n]*)" "\n.TP\n.B \\1" text "${text}")
  string(REGEX REPLACE "\n+(Commands|Options|Examples|Exit status):[ \n]" "\n${heading} \\1\n" text
         "${text}")
  string(REPLACE "\n\n" "\n.PP\n" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(write_man_page program page version)
  cmake_path(GET program FILENAME name)
  string(REGEX MATCH "[0-9]$" section "${page}")
  read_help(help "${program}")
  string(REGEX MATCH "\nCommands:\n(  [^\n]*\n)+" commands "${help}")
  string(REGEX MATCHALL "\n  [a-z]+" commands "${commands}")
  string(REGEX REPLACE "^Usage: ([^\n]*)\n([^\n]*)\\.\n"
         ".SH NAME\n${name} \\\\- \\2\n.SH SYNOPSIS\n\\1\n.SH DESCRIPTION\n\\2.\n" help "${help}")
  format_help(help .SH)
  set(text ".TH ${name} ${section} \"\" \"Pogo Crypt ${version}\"\n.nh\n.ad l\n${help}")
  foreach(command ${commands})
    string(STRIP "${command}" command)
    read_help(help "${program}" ${command})
    string(REGEX REPLACE "^Usage: ([^\n]*)\n" ".SH ${name} ${command}\n.B \\1\n.PP\n" help "${help}")
    format_help(help .SS)
    string(APPEND text "${help}")
  endforeach()
  string(APPEND text ".SH See also\nThe manual in share/doc/pogocrypt, under the same prefix.\n")
  file(WRITE "${page}" "${text}")
  file(ARCHIVE_CREATE OUTPUT "${page}.gz" PATHS "${page}" FORMAT raw COMPRESSION GZip)
endfunction()
