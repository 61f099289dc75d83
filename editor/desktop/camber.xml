<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-camber-corners">
    <comment>Camber track corners</comment>
    <sub-class-of type="text/plain"/>
    <icon name="camber-editor"/>
    <!-- Many programs write .data files, and a name that matches is trusted without a look inside. So there is no
         glob, and the type goes by the "up:" line that Camber writes in every file's header. -->
    <magic priority="45">
      <match type="string" offset="0" value="up: y\n"/>
      <match type="string" offset="0" value="up: z\n"/>
      <match type="string" offset="0:2048" value="\nup: y\n"/>
      <match type="string" offset="0:2048" value="\nup: z\n"/>
      <match type="string" offset="0:2048" value="\nup: y\r"/>
      <match type="string" offset="0:2048" value="\nup: z\r"/>
    </magic>
  </mime-type>
  <mime-type type="model/x-camber-track">
    <comment>Camber track</comment>
    <sub-class-of type="model/gltf-binary"/>
    <icon name="camber-editor"/>
    <glob pattern="*.trk"/>
  </mime-type>
</mime-info>
