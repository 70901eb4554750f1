pogo-replay 1
recording rules=1 ticks=300 finish=0 carrots=0 facing=0
identity name=yard map=fa8b928a483fdbea tuning=8500ec11abfbbd80 inputs=efb88c53132da7d6 ode=bb85c73917633a6b
# Left alone, the pogo hops to bounce_height. A hop takes 2 sqrt(2 * 0.8 / 20) = 0.566 s, or 68 ticks.
level maps/yard.map
mode custom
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

300
expect events.bounce.default == 5
expect bounce.tick == 273
expect bounce.vz == 5.657 +- 0.001 # sqrt(2 * 20 * 0.8)
expect player.highest == 0.8 +- 0.005
expect player.ground_speed == 0
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 240 mover_arrived mover:1
event 273 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:0,0,0.37 21:0,0,0.67 32:0,0,0.8 43:0,0,0.76 54:0,0,0.55 64:0,0,0.22 69:0,0,0 78:0,0,0.37
pose rider position 89:0,0,0.67 100:0,0,0.8 111:0,0,0.76 122:0,0,0.55 132:0,0,0.22 137:0,0,0 146:0,0,0.37 157:0,0,0.67 168:0,0,0.8
pose rider position 179:0,0,0.76 190:0,0,0.55 200:0,0,0.22 205:0,0,0 214:0,0,0.37 225:0,0,0.67 236:0,0,0.8 247:0,0,0.76
pose rider position 258:0,0,0.55 268:0,0,0.22 273:0,0,0 282:0,0,0.37 293:0,0,0.67 300:0,0,0.77
pose mover:0 offset 0:0,0,0 300:5,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2
check all 0 OnbIvl$ZJcPYjbxAcUZ*@S$DfX;JyOtWiio/!OvFl$auTxNnbBC$SU%zuX-GZWB.LYffaure%@@GP!ADjA?rJ/fk@-AOaHiXPpKQ/xLhfgOAsvzljOnvGRFm
check all 40 ;dbWQ*X?PyeKVsUEbQfjqDNe;%?lx$E.Cf%EDYm.YdORYy*&?hxD%sKh$Y-?Cb-q@G?QT%KiOsA&jbYERfM+ELweVBMtfA/rZ$DLbAp?vIHDg/U.-%uEKAyV
check all 80 fY+HM.*njaxULPtOvLHSGZtp-$&?V*SxfpjKFSgl*;SbXkrzH/rVoFRY-VpNNDd*%lUTPLhtpU.Vwb+e&FVoIU%!&%GHeI*wpQ%CVPOS$VJC+$jziT!WS+Aj
check all 120 aVtNrGzl;qEAHxf-FwDinUOWJJQdh@SdAB+VNhRwqs*WvjM&p&PsYZrcNLp!+Fpnrs;$VKelGwQGayoTwjFwURtXJ/De@X$pdOdv&$SJZF*p-k*Fcccd!s?g
check all 160 s-BcXa&O!h/sNGkvMPJJdAt?Wrq.hxRP.tDbYHb;lVeRRsRWXyvOSHHVEEhuBnRek*opvA$%mOJYWEDlt!DpRQ+YNmKyv!!mN?X!f%!aKHMP.argSoJ*kX!%
check all 200 vIGQKEJR-v/jli@J;nfxagFrwIQPMYUgI$gCF?KU!IMQ-dZ;zPbB+UNyd!U*pyEXJLEmbKm.XhHRblsueh$z@dFrv;oJ%lwPZfdj@K.%//gOBDAuDF+eiKCd
check all 240 mxsIfk;eYerpGP-lMnivuwZDXA*&%TXVs;A-uW.cFc+FLodUWU+xQHTPNsZ*/vwAInTX.g/CoG?y;L$VYQnCuLfAdqHb.pN$NCpxTP-wnzQx;sqCOvEPPPhc
check all 280 W*HOyE!jx@gDTA*TROpm!XqgCjFKfQRb?D&%P;sutGnkhYMLtVa*YgHwd@-*i&.
check input 0 q
check rider 0 .zU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M+jfzahfh%ASJDEoI%@cMimtP?rpnGM%xYNU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M+jfzahfh%ASJDEoI
check rider 120 %@cMimtP?rpnGM%xYNU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M+jfzahfh%ASJDEoI%@cMimtP?rpnGM%xYNU&sW?@hO%Rkgzs;SdR+$U?iGdGXBPjrW1M
check rider 240 +jfzahfh%ASJDEoI%@cMimtP?rpnGM%xYNU&sW?@hO%Rkgzs;SdR+$U?iGdGX
check timing 0 bcfyG*AC?qh!EX55ZdG$kyNgJBwTR55*QCRdTZyOp$Il55T.URX.q/j.-vx55OQ%fYzMmJ*@Th
check grabber 0 A
check race 0 Cx67Z
check mover:0 0 FK
check mover:1 0 FK238GH
end 6f655f0e3a60faea
