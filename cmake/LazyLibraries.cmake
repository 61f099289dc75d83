# camber_lazy_library(target zip zip.h) lets the target load libzip through LazyLibrary, without linking it: it gets the
# headers, and the macro CAMBER_LIBZIP, which names the file to load.
function(camber_lazy_library target name header)
    string(TOUPPER "CAMBER_LIB${name}" macro)
    find_library(${macro}_FILE ${name} REQUIRED)
    find_path(${macro}_HEADERS ${header} PATH_SUFFIXES ${name} lib${name} REQUIRED)
    file(REAL_PATH "${${macro}_FILE}" file)
    set_property(GLOBAL APPEND PROPERTY CAMBER_LAZY_LIBRARIES "${file}")
    # What the linker would have recorded: a name that outlives the library's minor releases.
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${file}" OUTPUT_VARIABLE headers ERROR_QUIET)
    if(headers MATCHES "SONAME +([^\n]+)")
        set(file "${CMAKE_MATCH_1}")
    endif()
    target_include_directories(${target} SYSTEM PRIVATE "${${macro}_HEADERS}")
    target_compile_definitions(${target} PRIVATE "${macro}=\"${file}\"")
endfunction()

# Sets `variable` to the Debian packages that hold those libraries, since no program's list of links shows them.
function(camber_lazy_packages variable)
    get_property(files GLOBAL PROPERTY CAMBER_LAZY_LIBRARIES)
    execute_process(COMMAND dpkg-query --search ${files} OUTPUT_VARIABLE owners ERROR_QUIET)
    string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
    set(${variable} ${packages} PARENT_SCOPE)
endfunction()
