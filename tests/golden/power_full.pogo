pogo-replay 2
recording rules=2 ticks=232 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=26cabe894e467191 ode=bb85c73917633a6b
rules 2
# A full charge, kept through a landing and released 4 ticks before the next, reaches power_height.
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

36
96 charge
expect player.charge == 1
100
expect events.bounce.default == 2
expect events.bounce.power == 1
expect bounce.vz == 14.142 +- 0.001 # sqrt(2 * 20 * 5)
expect player.apex == 5 +- 0.005
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1 released=-4
pose rider position 0:0,0,0 1:0,0,0 10:0,0,0.37 21:0,0,0.67 32:0,0,0.8 43:0,0,0.76 54:0,0,0.55 64:0,0,0.22 69:0,0,0 78:0,0,0.37
pose rider position 89:0,0,0.67 100:0,0,0.8 111:0,0,0.76 122:0,0,0.55 132:0,0,0.22 137:0,0,0 147:0,0,1.11 157:0,0,2.08 167:0,0,2.91
pose rider position 176:0,0,3.54 186:0,0,4.11 196:0,0,4.54 207:0,0,4.85 217:0,0,4.99 228:0,0,4.98 232:0,0,4.93
pose rider meter 0:0 36:0 132:1 133:0
pose mover:0 offset 0:0,0,0 232:3.87,0,0
pose mover:1 offset 0:0,0,0 232:0,0,1.93
check all 0 !AYEWSkbLFHx?C*GmAqJvZtRCObpdY.Vm.VOq?uS/INqqTaRGz*VjPDAw$IEOjoCkQML.%$qC!aTgPwH*dlrHU+$eFtKagXaS%iZ-PpnVMkPXV&tDgfWk+HJ
check all 40 Uc&/PjOftqJWq/vulJJKL/KGtqsH@+wRqQFplSLCu?OVJfR-?VYdpZPjcVHWhFLIdXd%Pv&ZFXl-hmFJOPcPIPICeD@RvABtP/BukuksNO@VsiSTKiFP-d*v
check all 80 jTd$odGHLpdEC+*ZoMzUFaUSJM!@PoatIHgZOe!V*GkUeDREYQ%Ibd.sizewOd+JJazf$x+KgAR;AaKT-cbD/jG/cqz?NNDulm$Q.RsHkDEzqZctE+g.G$xO
check all 120 GZ$SDYEa+rr?obkhOqEjQevRFrQakTOyp&mnHfze@yG?rlVHmbNUqT?*j;ISs%cPy@txPVQFn;pagn/Nhf$?fWn?rRh@CMKmmFv.$RQxeBZ@MWF-eIMXmMLN
check all 160 lzOqtuqxiITTVB&rvL!op/+iZarqUY.SDpCpyRISGM*&Exrnr;sKY!VEDrhljeY.gvYbsFgOhoT;Ga&q.tUlUD$Ce$JPeG?ICP//QifywVQNaFnJOrEiCpIj
check all 200 mcwnETgY!D.Sc!?lX-OxS@HNkFvViNmze.e/?Nsh!s-LlYbRBDI/pp+Wg!Oby/xGn*HJQCGxDk-IIbFRr*oWEbf%sRbDRxvhHzx
check input 0 q36&O94q
check rider 0 m?P/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDgcMP%pnWGNxsajc1hFMP/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDg
check rider 120 cMP%pnWGNxsajc1hFPFlFct.qbIA+.MYm/&BjqxRvx&x!yL1jncwMnYUB$%dNMW;EK;hZoYaXg@A-vXGWtXKk-ZlOhudFawVCneJhB+a$Ed;b.&y$
check timing 0 bcfyG*AC?qh!EX23vbIH%wpZXYpasTaMIhmN*VgqwA%bjLPvDLpgCAoOPGvqAHLt$BqU/YgI%nplPieYBF1lkGm.vFCU1u1!d!Jn-jdIcrycpecHzD*W+
check grabber 0 A
check race 0 Cx67Z
check mover:0 0 FK
check mover:1 0 FK
end 3390f653d21a018c
