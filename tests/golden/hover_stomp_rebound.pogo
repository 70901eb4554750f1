pogo-replay 2
recording rules=2 ticks=230 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=28e0beca8c7ea3ef inputs=f9046bc8573e45ac ode=bb85c73917633a6b
rules 2
# A plain stomp from 20 m gives back half: it leaves at 20 m/s, and is at its apex 1 s later.
level maps/fair.map
mode hover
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
set grip 250
set upright_torque 30000

teleport -8,0,20
110 stomp
120
expect player.z > 9.75
expect player.z < 10.25

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 stomp
event 1 mover_started mover:3
event 110 slam
event 110 bounce default
pose rider position 0:0,0,0 1:-8,0,19.82 109:-8,0,0.02 118:-8,0,0 119:-8,0,0.09 128:-8,0,1.53 137:-8,0,2.85 146:-8,0,4.07
pose rider position 156:-8,0,5.28 167:-8,0,6.46 177:-8,0,7.38 187:-8,0,8.16 197:-8,0,8.81 208:-8,0,9.36 219:-8,0,9.74 229:-8,0,9.94
pose rider position 230:-8,0,9.95
pose rider spring 0:0 109:0 112:0.49 113:0.54 116:0.37 118:0.07 119:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose rider stomping 0:0 1:1 109:1 110:0
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 230:0.7299,0,0,0.6836
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 230:86.3
check all 0 o-mtT%P?*qfe.VkSDvu-H$tLusqkMxk/-O!UIVZj.;NemnO!CnM.Hl.BYqczDM.vYPufDb@r!framaQI-T?+Fz..Ne*r&XOfR/C&M-tycmuW%kBMzERLU?eH
check all 40 YfCvlH@Nd!xRPHFpr?URIie%Ue@C%-cykpFkYM+ckDH.ZSD-QKIiPJ-y/$bESLB!yVCasw?oZe?+hTPS%?V.ltj/BV;dBxQuDqNgbo?*zexp@OkMEPpQmKFR
check all 80 *rwpPmm@r$dCNBh@IoNo*S/wb;wJja$*%wjJ!&jetwuACLcvsiYdp+NwHnyAx@uNHiDfb;Z!x@He&;.ziF.aEAZyu$YM!w/!Ffvg?nnqHkIZvTJKMoE&RFxZ
check all 120 K%qTCS+/gDsGLXm&V%devaIlxNCau-+XBKNqwzgSwgGRetBOHx%ez&wgfXC&CNwWMzf/PwhWvXynBYJWgv$I&spWeUBB!XsSLvuat*tMluE!zg*bZnnOHX%?
check all 160 !A&-@B;E!?wap&P*WEyahYPYhkHcAAfUwe;fAEY$/z!ahSr?mn-IObV!A*VgNT!V%tV%kOy+uT;EK@E@AM;sBbhIZ!ickTxIeDaC-lPREAOcxVO/z!D$DNd+
check all 200 XApmMuLJpr@$%q!PxNQlcR&pe&J@%;;n;SC+oUihJTlQZv!&ahlAuF.hgVPhoLU@UYgPDmdjPeofNJPFuk+fvqDhSjd.&
check input 0 q-b108q
check rider 0 ;CkjVaRVzJZoDIsBDpv+vj!dab;DevX/caDgofyB@QWb1yoGD@AQOJ1QZ;$DZYJQTPLA?jQzghBzANKgiM&@jN*-W/lWs%.Y+qY+%p&AvOItQ+YNZwFM*@qA
check rider 120 uCislck&YOHoLby@jgxieIwawghF?IQOcQ*+RbSIS$aU!ljuXOiNVjzMnGIFLfSLJolAhktNYZ?&*MKhFAuK?D-gO/NoWVETfnwYJfujIyGf?wV
check timing 0 b109nq@U!+JMcV
check grabber 0 A
check race 0 C109G
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end 87bc58ea11a7ba1f
