pogo-replay 2
recording rules=2 ticks=248 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=21e0a77391641c3d ode=bb85c73917633a6b
rules 2
# A release 12 ticks after the landing at 137 replays the bounce, and still reaches power_height.
level maps/yard.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

52
96 charge
100
expect events.post_coyote_release == 1
expect events.post_coyote_bounce.power == 1
expect bounce.tick == 149
expect player.highest == 5 +- 0.01
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 149 post_coyote_bounce power meter=1 released=12
event 240 mover_arrived mover:1
pose rider position 0:0,0,0 1:0,0,0 10:0,0,0.37 21:0,0,0.67 32:0,0,0.8 43:0,0,0.76 54:0,0,0.55 64:0,0,0.22 69:0,0,0 78:0,0,0.37
pose rider position 89:0,0,0.67 100:0,0,0.8 111:0,0,0.76 122:0,0,0.55 132:0,0,0.22 137:0,0,0 146:0,0,0.37 148:0,0,0.44 159:0,0,1.59
pose rider position 169:0,0,2.5 180:0,0,3.33 190:0,0,3.94 199:0,0,4.37 208:0,0,4.69 218:0,0,4.92 228:0,0,5 238:0,0,4.95
pose rider position 248:0,0,4.75
pose rider meter 0:0 52:0 148:1 149:0
pose mover:0 offset 0:0,0,0 248:4.13,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 !AYEWSkbLFHx?C*GmAqJvZtRCObpdY.Vm.VOq?uS/INqqTaRGz*VjPDAw$IEOjoCkQML.%$qC!aTgPwH*dlrHU+$eFtKagXaS%iZ-PpnVMkPXV&e?+?obaoy
check all 40 ume?IZ$obqItiSW+cY&gCT;&Hmg?NNOXC+pSaYDFbC+?$E!L-Zx/%MzonPqbMpFxL%AhgabBgX*?Pxr+XlfIDU!GJZ%-cF-USSDMzqBAy!muxSlxgFP&!RFa
check all 80 YimS$zyjsFvy-OyrUK?/vpL;zjK%$TiAAsIuisOQjMctKtrm*sP&rcqLKlHJ!TpPCP?sVtfDa&@ichdgTjuVDUdGEGFSfiPOo.SDHruAkSI!Gf+P-NLuggV&
check all 120 qKeJrpSEI$UZFXIc!MpoTs.UE&;lEFsu&dm?YDirSDwDVJgdrEBYttFL-cVPO+Do$hIMNMlZ--wNO;hdOVhP$$?c?%VQvMr;m.$WoBnqaVUsyNo?DrFrAgeg
check all 160 M!;/%&cQm%FiLhg.heMTlrqFq%TpqtSq%.bbvhJysIraz.rKmWFlonRKa%pi*IuGsbsZmHXHLYK!;JYmQW!eaU+&S.&cFzS?kj;idKE;vRcxOY+?QWk$fIUC
check all 200 kyFtln@hHwbI*WSkGQR!HOTznhr/WV-d&AQGsRAaa&B!IekUIqGEdTPftPlMOV%GZyKhspDgLFN%r?-Dai;p.xMdF%dPrvpQYa!QVKCsyxGpJOV?%+aXUAje
check all 240 -tZ?g/ZBrHj;Xy%k-+tXVZrzld&
check input 0 q52&O94q
check rider 0 m?P/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDgcMP%pnWGNxsajc1hFMP/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDg
check rider 120 cMP%pnWGNxsajc1hFMP/CWrSWHMUCDAQaIO/dof.OWtjgep;1jHq@-eULR*qICq?Of!eO&NztjuHbnqdm?rtxsUNp.Dk?xFdmr1!KRQsZnqS.OeXxDmgWkIu
check rider 240 YAiXYLKNl
check timing 0 bcfyG*AC?qh!EX39vbIH%wpZXYpasTaMeI!i?Erjd;QoIhJl$v1HmsTGH%wJAHLt$BqU/YgI%nplPieYBF1lkGm.vFCU1u1!d!JnxO$@KWOW!aH/+
check grabber 0 A
check race 0 Cx67Z
check mover:0 0 FK
check mover:1 0 FK238GH
end da9f383d94dd631c
