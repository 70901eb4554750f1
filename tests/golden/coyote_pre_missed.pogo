pogo-replay 2
recording rules=2 ticks=169 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=477f4cf8248075ae ode=bb85c73917633a6b
rules 2
# A release 12 ticks before the landing at 137 is the first outside: Penalty, at penalty_height.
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

28
96 charge
45
expect events.bounce.power == 0
expect events.bounce.penalty == 1
expect events.miss == 1
expect player.apex == 0.25 +- 0.005
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 miss meter=1 by=-1
event 137 bounce penalty meter=1 released=-12
pose rider position 0:0,0,0 1:0,0,0 10:0,0,0.37 21:0,0,0.67 32:0,0,0.8 43:0,0,0.76 54:0,0,0.55 64:0,0,0.22 69:0,0,0 78:0,0,0.37
pose rider position 89:0,0,0.67 100:0,0,0.8 111:0,0,0.76 122:0,0,0.55 132:0,0,0.22 137:0,0,0 147:0,0,0.2 158:0,0,0.25 168:0,0,0.15
pose rider position 169:0,0,0.13
pose rider meter 0:0 28:0 124:1 125:0
pose mover:0 offset 0:0,0,0 169:2.82,0,0
pose mover:1 offset 0:0,0,0 169:0,0,1.41
check all 0 !AYEWSkbLFHx?C*GmAqJvZtRCObpdY.Vm.VOq?uS/INqqTaRGz*VjPDAw$IEOjoCkQML.%$qC!aTgPwH*dlrHU+-PyJ$$zxfM+KTxsBFloV/E+RfgF@hOg?Y
check all 40 qk*HUokDOX+ZZh$FcQ+VH$Eo-*ertvBkk$!Bi.tiYX*na-Q;MT$T?ex*PE/ypu@ipsrIXr?otk&m&SxnVlLt&$EZbj!Jpkq$$tXUBnDHOTtaxYNWHrfW!FLH
check all 80 ZmF!Qimaf**Xb.;$gf;Hb%MT;BrNZZQIQc$ZQjZ-hb;G*ZY&@huCShhR+$gpmT$Oacu%u*jvmLmuYDa./MtMgbNi%J-ogqFQhKBs;@DceLX-Js+/vBZWMQFb
check all 120 i/bhS!kzAzEi;jEAa/%sJ..I-*jIiaUeidb;nUXYN.vgDmm+D%QVRalM?G;q!DgGozeyhuq%bGL!X?r/IWsdBwAQjpWvgORbx!SkUIqi%XnrPGTnhwYCDxFp
check all 160 LSamiHoeuc!fEZL?MEzqBpMH$W;w$I
check input 0 q28&O94q
check rider 0 m?P/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDgcMP%pnWGNxsajc1hFMP/CWrSWHMUCbqsqBJoEWpBMq+&QcJUw&sDUBC!*BKArsg&uNDg
check rider 120 cMP%pnWGNxsajc1hFgsREd%W/AhQMx*GBAgl/HDN$r@dew.Gr@
check timing 0 bcfyG*AC?qh!EX15vbIH%wpZXYpasTaMIhmN*VgqwA%bjLPvPA%r%-Aval;Zcn+.lhLg/YgI%nplPieYBF1lkGm.vFCU1u1!d!Jn-jdIcrycpecHuBmkGthS
check timing 133 lq1g*QCRdTZyOp$Il
check grabber 0 A
check race 0 Cx67Z
check mover:0 0 FK
check mover:1 0 FK
end 55785f45fcd35a1f
