target_sources(camber_trackformat PRIVATE drive_line_xml.cpp materials.cpp scene_xml.cpp spm.cpp track_folder.cpp)
